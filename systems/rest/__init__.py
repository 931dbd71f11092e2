"""Rests. `resting.start_rest` begins one; it is then the phase `rest`, until it is finished or broken.

Each human is asked to `Act` once, for an activity. The night then runs by itself. If an encounter comes, the signal
`rest_disturbed` asks whoever began the rest to bring it on; a fight breaks the rest, and anything else lets it go on.
`rest_ended` says how it went. In a village, activities are also open by day, and take effect at once.
"""
