import pygame

from components.advancement import Experience
from components.crafting import Stash
from components.delve import DelveSettings
from components.travel import Day, Meeting, Place
from components.village import Institution
from content.schema.basics import Gear
from game.scene.campaign import compared
from game.ui.play.screen import PlayScreen
from game.ui.title import Title
from systems.advancement.experience import experience_of
from systems.company import crows_of, stow, vehicles_of
from systems.creation.creatures import make_pet
from systems.damage import deal_damage
from systems.inventory.items import make_item
from systems.inventory.money import coins_of
from systems.inventory.slots import carried
from systems.travel.forecast import chart
from systems.travel.meetings import open_meeting
from systems.travel.party import journey_of, region_of
from systems.travel.spoils import offer_spoils
from systems.travel.strangers import roll_meeting
from systems.village.queries import sales
from systems.village.tables import home_of, home_village, institutions
from systems.village.treasury import funds
from systems.village.vehicles import make_vehicle
from systems.world import TABLE
from tests.game.ui.campaign.campaigning import Campaigner, in_a_village


def build_everything(world):
    for id in institutions(world.library):
        home_village(world).institutions[id] = Institution("Ann", 2)


def test_the_village_grows_and_every_tab_of_every_institution_opens():
    with in_a_village() as window:
        before = window.pixels()
        window.stage(build_everything)
        assert window.pixels() != before
        for row in institutions(window.world.library).values():
            window.click(row.name)
            for tab in [each for each in ("Sell", "Order", "Services") if each in window.labels]:
                window.click(tab)
            assert "Ann" in window.text
            window.press("escape")
        for page in ("Stash", "Activities", "Errands", "Map", "Journal", "Chronicle", "Sheet and traits"):
            window.click(page)
            window.click("Back")


def test_a_ware_is_compared_with_what_the_crow_carries():
    with in_a_village("soldier") as window:
        crow = crows_of(window.world)[0]
        assert compared(crow, Gear("light_armor")).text == "5 AD, the same as your Light Armor"
        assert compared(crow, Gear("medium_armor")).text == "10 AD, 5 more than your Light Armor"
        assert compared(crow, Gear("knife")).text == "4 damage, 1 less than your Spear"
        assert compared(crow, Gear("ration")).text == "you have 6"


def test_a_purchase_can_be_taken_back_but_not_an_appraisal():
    def find_a_potion(world):
        world.items[potion := make_item(world, Gear("healing_potion"), "found")].identified = False
        stow(crows_of(world)[0], potion)

    with in_a_village() as window:
        window.stage(build_everything)
        window.stage(find_a_potion)
        window.enrich(500)
        window.click("General Store")
        window.click("Torch", -1)
        window.do("Take it back")
        assert funds(window.world) == 500
        window.click("Torch", -1)
        window.do("Back", "Alchemist", "Sell")
        assert "Healing Potion" not in window.text
        window.do("Services", "Identify")
        assert "Healing Potion" in window.text and window.find("Take it back").closed


def test_the_stash_keeps_cards_and_gives_out_coin():
    with in_a_village() as window:
        window.enrich(30)
        window.click("Stash")
        window.click("Rope", -1)
        window.do("Take 10 gc")
        stash = window.world.get(TABLE, Stash)
        assert [window.world.items[item].card for item in stash.items] == ["rope"]
        assert (stash.coins, coins_of(crows_of(window.world)[0])) == (20, 10)


def test_a_trait_is_bought_only_along_a_link():
    with in_a_village() as window:
        window.stage(lambda world: world.add(crows_of(world)[0].id, Experience(1500)))
        window.do("Sheet and traits", "Traits", "Archery")
        assert window.find("Aim").closed
        window.do("Point Blank", "Learn it", "Aim", "Learn it")
        assert crows_of(window.world)[0].body.traits[-2:] == ["point_blank", "aim"]


def test_the_map_shows_nothing_of_unseen_hexes_or_of_where_the_lost_really_are():
    def lose_the_way(world):
        journey_of(world).lost = True

    def change_what_is_hidden(world):
        region, journey = region_of(world), journey_of(world)
        journey.at = 0, 0
        for y, row in enumerate(region.habitats):
            row[:] = [habitat if (x, y) in region.seen else "desert" for x, habitat in enumerate(row)]
        region.rivers.append([(x, journey.believed[1] - 3) for x in range(len(region.habitats[0]))])
        world.create(Place("The Unheard Of", "dungeon", (journey.believed[0], journey.believed[1] + 2)))

    with in_a_village() as window:
        window.do("Set out")
        window.stage(lose_the_way)
        before = window.pixels()
        window.stage(change_what_is_hidden)
        assert window.pixels() == before


def test_one_click_repeats_yesterdays_roles():
    with in_a_village(seed=2) as window:
        window.toughen()
        window.do("Set out", "Role of Crow 1", "Forage", "To ", "Stay here", "Spend the day here")
        yesterday = tuple(journey_of(window.world).duties)
        window.go_until("Yesterday's roles")
        assert [duty.task for duty in yesterday] == ["forage"] and window.hub.planner.duties != yesterday
        window.click("Yesterday's roles")
        assert window.hub.planner.duties == yesterday


def test_a_caravan_trades_and_a_battle_on_the_road_is_saved_like_the_rest():
    with in_a_village() as window:
        window.enrich(100)
        window.toughen()
        window.do("Stash", "Take all", "Back", "Set out")
        window.stage(lambda world: open_meeting(world, roll_meeting(world, "merchant")))
        window.settle()
        window.reload()
        assert "They sell" in window.text
        window.do("Attack them")
        assert isinstance(window.top, PlayScreen)
        window.reload()


def test_when_nobody_survives_the_cause_is_shown_and_one_click_brings_the_next_crow():
    with in_a_village() as window:
        window.do("Set out")
        window.stage(lambda world: deal_damage(crows_of(world)[0], 500, None, "a falling tree", frozenset()))
        assert "Crow 1 is gone" in window.text and "a falling tree" in window.text
        window.reload()
        window.fill("Name", "Heir")
        window.do("Take up the torch")
        assert (window.phase, [crow.body.name for crow in crows_of(window.world)]) == ("village", ["Heir"])
        window.click("Chronicle")
        assert "Crow 1" in window.text


def test_retiring_asks_first():
    with in_a_village() as window:
        window.stage(lambda world: world.add(crows_of(world)[0].id, Experience(60_000)))
        window.do("Errands", "Retire", "Not yet")
        assert not home_of(window.world).chronicle
        window.do("Retire", "Retire for good")
        assert (window.phase, home_of(window.world).chronicle[0].fate) == ("recruiting", "retired")


def test_the_best_of_inns_has_a_pedlar():
    def flourish(world):
        home_village(world).prosperity, home_village(world).institutions["inn"].level = 10, 5

    with in_a_village() as window:
        window.stage(flourish)
        window.enrich(100)
        window.do("Inn", "Buy")
        window.fill("Search", "crowbar")
        window.do("Crowbar")
        assert funds(window.world) < 100


def test_a_crafter_sees_its_recipes_and_why_they_are_closed():
    with in_a_village("alchemist") as window:
        window.click("Activities")
        recipe = next(each for each in window.labels if each.endswith(" Healing Potion"))
        assert window.find(recipe).closed == "You lack the materials."


def test_founding_sets_the_clock_and_the_size_of_encounters():
    with Campaigner(Title()) as window:
        for label in ("New campaign", "1d6 rooms", "Printed encounters"):
            window.click(label)
        window.do("Found the village")
        assert journey_of(window.world).settings == DelveSettings("rooms", printed_encounters=True)


def test_loot_heads_the_price_list_and_one_click_sells_the_treasure():
    def find_gems(world):
        for value in (40, 200):
            stow(crows_of(world)[0], make_item(world, Gear("gem", value=value), "claimed"))

    with in_a_village() as window:
        window.stage(find_gems)
        window.enrich(0)
        lines = sales(crows_of(window.world)[0], "general_store")
        assert [each.price for each in lines[:2]] == [100, 20]
        assert [each.count for each in lines if each.name == "Ration"] == [6]
        window.do("General Store", "Sell all gems and art (120 gc)")
        assert funds(window.world) == 120


def test_a_cart_is_loaded_and_unloaded_and_a_card_can_be_left_by_the_road():
    def buy_a_cart(world):
        make_vehicle(world, "cart")
        make_pet(world, "draft_horse", crows_of(world)[0])

    with in_a_village() as window:
        window.stage(buy_a_cart)
        window.do("Set out", "Cart")
        (cart,) = vehicles_of(window.world)
        for load in (1, 0):
            window.click("Rope", -1)
            assert len(carried(cart)) == load
        window.do("Back", "Rope", "Leave Rope behind")
        assert "Rope" not in window.labels
        window.do("Pick through", "Take Rope")
        assert len(carried(cart)) == 1 and window.phase == "travel"


def test_one_click_takes_all_the_spoils_that_fit():
    with in_a_village() as window:
        window.do("Set out", "Rope", "Leave Rope behind", "Torch", "Leave Torch behind", "Pick through")
        window.do("Take all that fits")
        assert {"Rope", "Torch"} <= set(window.labels) and window.phase == "travel"


def test_taking_all_does_not_tell_which_unknown_potion_is_the_dearer():
    def offer_potions(world):
        potions = [make_item(world, Gear("healing_potion", value=gc), "found") for gc in (10, 500)]
        for potion in potions:
            world.items[potion].identified = False
        offer_spoils(world, potions)

    with in_a_village() as window:
        window.do("Set out")
        window.stage(offer_potions)
        window.settle()
        potions = list(window.world.get(TABLE, Meeting).spoils)
        window.hub.give_in_turn = (orders := []).extend
        window.settle()
        window.do("Take all that fits")
        assert [order.item for order in orders] == potions


def test_the_beacons_passage_is_chosen_on_the_map():
    with in_a_village() as window:
        window.stage(build_everything)
        window.enrich(200)
        dungeon = next(place for _, place in window.world.all(Place) if place.known and place.kind == "dungeon")
        window.do("Beacon", dungeon.name, "To ")
        assert (window.phase, journey_of(window.world).at) == ("travel", dungeon.at)


def test_resting_as_advised_spends_no_xp():
    with in_a_village() as window:
        crow = crows_of(window.world)[0]
        window.stage(lambda world: world.add(crow.id, Experience(500)))
        window.do("Set out")
        window.stage(lambda world: setattr(journey_of(world), "day", Day(1, by_night=10)))
        window.do("Make camp", "Rest as advised")
        assert experience_of(crow) == Experience(500)


def test_setting_out_when_the_day_is_spent_asks_first():
    with in_a_village() as window:
        window.stage(lambda world: setattr(journey_of(world), "day", Day(1)))
        window.do("Set out", "Sleep here first")
        assert window.phase == "village"
        window.do("Set out")
        assert "March" in window.labels


def test_a_card_dragged_to_a_members_icon_changes_hands():
    with in_a_village("soldier", "beggar") as window:
        giver, taker = crows_of(window.world)
        before = len(carried(giver)), len(carried(taker))
        window.drag("Shortbow", "Crow 2")
        assert (len(carried(giver)), len(carried(taker))) == (before[0] - 1, before[1] + 1)


def test_all_of_a_large_party_are_mourned():
    def crush(world):
        for crow in crows_of(world):
            yield from deal_damage(crow, 500, None, "a falling tree", frozenset())

    with in_a_village(*["soldier"] * 5) as window:
        window.do("Set out")
        window.stage(crush)
        assert "Also gone: Crow 1 and Crow 2." in window.text and "Crow 5 is gone" in window.text


def test_a_party_that_was_left_to_the_ai_on_a_map_is_the_persons_again_on_the_road():
    with in_a_village("soldier", "knight", seed=3) as window:
        window.toughen()
        window.do("Set out")
        window.do(window.go_until(*(f"Enter {place.name}" for _, place in chart(window.world).places)))
        for crow in crows_of(window.world):
            window.top.game.hand_over(crow.id, False)
        window.top.game.go_on()
        assert not any(crow.allegiance.played for crow in crows_of(window.world))
        window.play_out_the_map()
        window.settle()
        assert window.phase == "travel" and all(crow.allegiance.played for crow in crows_of(window.world))


def test_setting_out_asks_before_it_leaves_a_cart_that_nothing_hauls():
    def park_a_cart(world):
        make_vehicle(world, "cart")

    with in_a_village() as window:
        window.settle()
        window.stage(park_a_cart)
        window.do("Set out", "Not yet")
        assert window.phase == "village"
        window.do("Set out", "Leave it here")
        assert "The Cart stays behind, with its load." in [cue.text for cue in window.hub.log]


def test_a_prompt_shows_the_sheet_of_whoever_is_asked():
    with in_a_village("alchemist", "soldier") as window:
        window.settle()
        part = Gear("monster_part", variant="undead_part")
        window.stage(lambda world: stow(crows_of(world)[0], make_item(world, part, "claimed")))
        alchemist, soldier = crows_of(window.hub.world)
        window.do("Activities")
        window.hub.member = soldier.id
        window.click("Craft Healing Potion")
        assert "Spend Alchemy?" in window.text and window.hub.member == alchemist.id


def test_a_page_stays_in_view_behind_a_prompt_and_takes_no_clicks():
    def gilding(window):
        """The pixels of the page's title that are gold."""
        title = window.app.window.get_surface().subsurface((60, 70, 200, 35))
        return pygame.mask.from_threshold(title, (190, 150, 80), (70, 60, 45)).count()

    with in_a_village("alchemist") as window:
        window.settle()
        part = Gear("monster_part", variant="undead_part")
        window.stage(lambda world: stow(crows_of(world)[0], make_item(world, part, "claimed")))
        window.do("Activities")
        assert gilding(window)
        window.click("Craft Healing Potion")
        assert "Spend Alchemy?" in window.text
        assert "Back" not in window.labels
        assert gilding(window)
