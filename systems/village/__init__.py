"""The village: the phase `village` (depth 30), driven by the commands in `components/village_commands.py`.

Starting. `founding.found_home(world, name, sixth, crows)` makes the home and puts the party in it.
`founding.make_village(world)` rolls another village; keep its entity with its hex.

Leaving. `Leave` and `EnterBeacon` remove the `Visit` and send `visiting.party_left(world, village, hex or None)`. The
phase below then takes over, with `company(world)` off the map. Days go by with `calendar.keep_calendar`: cycles, wages,
commissions and hunger follow by themselves.

Returning. Call `visiting.arrive(world, village)`; with nobody left alive, `arrive(world, home_of(world).village)`. At
home, each empty place opens the phase `recruiting`, in which the village's elder is asked for a `Recruit`.

The region tells the village of hexes through `beacon.DESTINATION_FINDERS`, hears `beacon.village_founded`, and asks
`standing.beacon_radius`. Around a stored site it calls `lost.note_lost` before `put_away`, and `lost.reconcile` after
`bring_back`. `succession.lose_crow` is for the Miasma, and `taming.tame` for wild animals.

Screens. One member at a time is asked to `Act`; `Attend` changes who. `offers` lists all but goods and commissions,
for which see `queries`.
"""
