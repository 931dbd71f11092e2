import random

from components.advancement import Experience
from content.loading import load_library
from game.ui.campaign.founding import Founding
from game.ui.play.screen import PlayScreen
from game.ui.title import Title
from systems.advancement.experience import experience_of
from systems.commands import refusal
from systems.company import crows_of, stores
from systems.inventory.items import name_of
from systems.travel.forecast import chart
from systems.travel.party import region_of
from systems.village.hirelings import hirelings_of
from systems.village.queries import sales
from systems.village.tables import home_village
from systems.village.treasury import funds
from tests.game.ui.campaign.campaigning import Campaigner

SEED = 3


def test_a_campaign_from_its_founding_to_its_first_trait_with_a_save_in_every_layer():
    random.seed(SEED)
    with Campaigner(Title(), Founding(load_library(), SEED)) as window:
        window.fill("Name", "<b>Wren</b>")
        window.fill("Feature", "One grey eye")
        window.click("Add a crow")
        window.click("Knight")
        window.fill("Village name", "Rook {0}")
        window.do("Found the village")
        assert home_village(window.world).name == "Rook {0}"
        assert [crow.body.background for crow in crows_of(window.world)] == ["soldier", "knight"]
        assert crows_of(window.world)[0].body.feature == "One grey eye"
        assert "<b>Wren</b>" in window.text

        window.enrich(400)
        window.click("General Store")
        window.click("Torch", -1)
        crow = crows_of(window.world)[0]
        assert [name_of(window.world, item) for item in stores(crow)].count("Torch") >= 2
        assert funds(window.world) == 400 - window.world.library.item("torch").price
        window.do("Back", "Barracks", "Hire Commoner", "Back", "Restock")
        assert len(hirelings_of(window.world)) == 1
        window.reload()

        window.toughen()
        window.do("Set out")
        assert "A meeting by day" in window.text
        window.reload()
        dungeon = next(place for _, place in chart(window.world).places if place.at == window.hub.planner.goal)
        window.travel_to(dungeon.name)
        assert isinstance(window.top, PlayScreen) and window.phase in ("explore", "fight")
        window.reload()
        assert isinstance(window.top, PlayScreen)
        window.play_out_the_map()
        assert "You carry out" in window.text
        window.settle()
        assert region_of(window.world).delves == 1

        window.go_until("Rest as advised")
        assert window.phase == "rest"
        window.reload()
        window.travel_to("Rook {0}")
        assert window.phase == "village"

        crow, before = window.hub.desk.actor, funds(window.world)
        sale = next(each for each in sales(crow, "blacksmith") if not refusal(crow, each.command) and each.price)
        window.do("Blacksmith", "Sell")
        window.click(
            [each for each in window.app.ui.spots if each.label == sale.name and not each.closed][-1].shown.center
        )
        window.do("Back")
        assert funds(window.world) == before + sale.price

        window.enrich(1000)
        prosperity = home_village(window.world).prosperity
        window.do("Inn", "Upgrade for", "Back")
        assert home_village(window.world).institutions["inn"].rising
        assert home_village(window.world).prosperity == prosperity + 1

        window.stage(lambda world: world.add(crow.id, Experience(500)))
        window.do("Sheet and traits", "Traits", "Archery", "Point Blank", "Learn it")
        window.reload()
        crow = window.world.handles[crow.id]
        assert "point_blank" in crow.body.traits and experience_of(crow).spent == 500
