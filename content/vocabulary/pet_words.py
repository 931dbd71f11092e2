"""The words of pets and mounts."""

from content.schema.effects import Steps, Verb
from content.vocabulary.words import declare

declare(
    "modifiers",
    pets_commanded="Pets that act on one Command of mine.",
    buddy_stamina="Stamina that each of my buddies gains, for every buddy that I have.",
)
declare(
    "triggers",
    mounted="I have mounted the target; the lasting effects that I give it end with the ride.",
    took_a_rider="The target has mounted me; the lasting effects that I give it end with the ride.",
)
declare(
    "flags",
    moves_on_command="The Command maneuver also gives me a move.",
    nimble_pets="My pets suffer nothing for squeezing.",
    shares_food="I can eat feed, and my pets rations.",
    stacks_together="The item shares a slot with other kinds that have this flag.",
)
declare("tags", command="The test to make a pet obey a dangerous order.")
declare(
    "states",
    with_a_pet="Owns a pet that is with it.",
    my_buddy="Is a pet that the bearer has made its buddy.",
    short_of_buddies="Could have more buddies among its pets than it has.",
    ridden="Has a rider.",
    ridden_by_the_giver="Its rider gave it this lasting effect.",
)
declare("variables", ridden="Squares that the bearer's present mount has carried it this turn.")
declare(
    "calls",
    choose_buddies="Picks as many pets as my Mind, at least one, to be my buddies in place of the last.",
    teach_tricks="Each pet of mine that this card has not yet taught gains two expertises.",
    load_a_pet="Picks the one pet of mine that has two more backpack slots.",
)


class ForMyPets(Verb):
    """Runs steps with the bearer's pets as their targets."""

    for_my_pets: Steps
