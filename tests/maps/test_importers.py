import base64
import gzip
import io
import json
import struct
import zlib
from random import Random

import pytest
from PIL import ExifTags, Image

from content.errors import InputError
from maps.importers.draft import Choices
from maps.importers.formats import import_map
from maps.layout import board_of, doors_of, exits_of, grid_rows, terrain_of
from maps.loading import load_map, write_map
from maps.mapfile import MapDoor, MapLight
from maps.pictures import load_picture


def png(width, height):
    Image.new("RGB", (width, height), "red").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def points(*pairs):
    return [{"x": x + 10, "y": y + 20} for x, y in pairs]


HUT = {  # a room with one slanted wall, cropped from a larger canvas
    "resolution": {"map_origin": {"x": 10, "y": 20}, "map_size": {"x": 6, "y": 6}, "pixels_per_grid": 10},
    "line_of_sight": [
        points((2, 1), (1, 1), (1, 1), (1, 5), (2.6, 5), (5, 2.3), (5, 1), (3, 1)),
        points((9, 9), (9, 12)),
    ],
    "portals": [{"bounds": points((2.11, 1), (2.89, 1))}, {"bounds": points((9, 8), (9, 9))}],
    "lights": [{"position": points((2.5, 2.5))[0], "range": 8}, {"position": points((-3, 2))[0]}],
    "image": base64.b64encode(png(63, 63)).decode(),
}
ONE_PAGE = {
    "title": "Cellar",
    "rects": [{"x": 0, "y": 0, "w": 1, "h": 1}, {"x": -2, "y": -1, "w": 2, "h": 2}, {"x": -5, "y": 0, "w": 3, "h": 1}],
    "doors": [{"x": 0, "y": 0, "type": 3}, {"x": -3, "y": 0, "type": 6}, {"x": -4, "y": 0, "type": 77}],
    "notes": [{"text": "A key.", "pos": {"x": -1.5, "y": -0.5}}],
    "water": [{"x": -1, "y": -1}, {"x": 0, "y": -1}],
}
DONJON = {
    "settings": {"bleed": 1},
    "cells": [[0, 0, 0, 0, 0], [4, 4, 0x40004, 0x42, 0x10], [0, 0, 0, 0x42]],
    "rooms": [
        None,
        {
            "north": 0,
            "south": 1,
            "west": 2,
            "east": 2,
            "contents": {"detail": {"monster": ["Orc", "--"]}},
            "doors": {"west": [{"row": 0, "col": 1, "desc": "Stuck Iron Door", "trap": "Needle"}]},
        },
    ],
    "egress": [{"row": 0, "col": 0, "dir": "west"}],
}
WALLS = [0, 0x80000001, 0, 0, 0, 0]
TILED = {
    "width": 3,
    "height": 2,
    "tilewidth": 16,
    "tileheight": 16,
    "tilesets": [{"firstgid": 1, "source": "gone.tsx"}],
    "layers": [
        {"type": "group", "name": "Walls", "layers": [{"type": "tilelayer", "name": "stone", "data": WALLS}]},
        {"type": "tilelayer", "name": "rugs_nonblocking", "data": [1, 0, 0, 0, 0, 0]},
        {"type": "objectgroup", "objects": [{"class": "door", "gid": 1, "x": 16, "y": 32, "width": 16, "height": 16}]},
    ],
}


@pytest.fixture
def imported(tmp_path):
    def bring_in(content, name="map.json", **choices):
        text = json.dumps(content) if isinstance(content, dict) else content
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return import_map(tmp_path / name, Choices(**choices))

    return bring_in


def test_universal_vtt_is_shifted_clipped_and_sealed(imported):
    hut = imported(HUT)
    assert doors_of(hut.map) == [MapDoor((2, 1), "n")]
    assert hut.map.lights == (MapLight((2, 2), 4, 4),)
    assert hut.map.art.square == 10.5
    assert hut.dropped == [f"1 {thing} outside the picture" for thing in ("wall segment", "door", "light")]
    board = board_of(hut.map)
    inside = board.region(board.mask(2, 2))
    assert inside.bit_count() == 13
    assert not any(board.sight(*at) & ~inside for at in board.squares(inside))


def test_a_portal_that_is_not_closed_never_blocks_sight(imported):
    hut = HUT | {"portals": [{"bounds": points((2, 1), (3, 1)), "closed": False}]}
    for open_doors in (False, True):
        board = board_of(imported(hut, open_doors=open_doors).map)
        assert board.has_line(2, 2, 1, 2, 0, 1)
        assert board.can_step(2, 1, 0, -1) is open_doors


def test_a_door_on_the_far_rim_is_kept(imported):
    assert doors_of(imported(HUT | {"portals": [{"bounds": points((6, 1), (6, 2))}]}).map) == [MapDoor((5, 1), "e")]


def test_writing_an_import_copies_its_art_out_and_spares_other_pictures(imported, tmp_path):
    (tmp_path / "hut.png").write_bytes(b"somebody's")
    write_map(tmp_path / "hut.yaml", imported(HUT).map)
    assert (tmp_path / "hut.png").read_bytes() == b"somebody's"
    assert "file: hut-2.png" in (tmp_path / "hut.yaml").read_text()
    assert load_picture(tmp_path / load_map(tmp_path / "hut.yaml").art.file).size == (63, 63)


def test_a_one_page_dungeon(imported):
    cellar = imported(ONE_PAGE)
    assert grid_rows(cellar.map.grid) == ["###.~#", ".....<"]
    assert doors_of(cellar.map) == [MapDoor((2, 1), kind="secret")]
    assert (cellar.map.name, cellar.map.notes[0].at, cellar.map.starts.party[0]) == ("Cellar", (3, 0), (5, 1))
    assert [(room.at, room.size) for room in cellar.map.rooms] == [((3, 0), (2, 2))]
    assert "1 door of unknown type left as plain floor" in cellar.guessed


def test_donjon_json_adds_the_padding_and_reads_door_descriptions(imported):
    dungeon = imported(DONJON).map
    assert grid_rows(dungeon.grid) == ["#####", "<...#", "###.#"]
    assert doors_of(dungeon) == [MapDoor((2, 1), locked=True, stuck=True)]
    assert [note.text for note in dungeon.notes] == ["Trap: Needle.", "Orc."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_donjon_tsv_keeps_leading_tabs_and_pads_short_rows(imported, encoding):
    dungeon = imported("\t\tF\r\nSUU\tSU\tDPL\tF\r\n".encode(encoding), "map.txt").map
    assert terrain_of(dungeon).rows == ("##.#", "....")
    assert (doors_of(dungeon), exits_of(dungeon)) == ([MapDoor((2, 1), kind="portcullis")], [(0, 1)])


def test_doubling_lets_a_large_creature_through_a_door(imported):
    assert grid_rows(imported("F\tDL\tF\n", double=True).map.grid) == ["..+...", "..+..."]


def test_tiled_layers_are_guessed_from_their_names_or_named_by_the_ref(imported):
    guessed = imported(TILED)
    assert grid_rows(guessed.map.grid) == [".#.", ".+."]
    assert "gone.tsx" in guessed.dropped[0]
    assert terrain_of(imported(TILED, wall_layers=("Rugs nonblocking",)).map).rows == ("#..", "...")
    with pytest.raises(InputError, match="did you mean 'walls'"):
        imported(TILED, wall_layers=("wals",))


PACKED = struct.pack("<6I", *WALLS)
CSV = ",".join(map(str, WALLS))


def tmx(data, rest=""):
    return f'<map width="3" height="2" tilewidth="8" tileheight="8"><layer name="walls">{data}</layer>{rest}</map>'


@pytest.mark.parametrize(
    "data",
    [
        f'<data encoding="csv">\n{CSV}\n</data>',
        f'<data encoding="csv"><chunk x="-3" y="-2" width="3" height="2">{CSV}</chunk></data>',
        '<data><tile/><tile gid="1"/><tile/><tile/><tile/><tile/></data>',
        f'<data encoding="base64">{base64.b64encode(PACKED).decode()}</data>',
        f'<data encoding="base64" compression="zlib">{base64.b64encode(zlib.compress(PACKED)).decode()}</data>',
        f'<data encoding="base64" compression="gzip">{base64.b64encode(gzip.compress(PACKED)).decode()}</data>',
    ],
    ids=["csv", "chunks", "elements", "base64", "zlib", "gzip"],
)
def test_every_way_that_tmx_stores_tiles(imported, data):
    assert terrain_of(imported(tmx(data), "map.tmx").map).rows == (".#.", "...")


def test_tiled_tiles_marked_as_doors_and_walls_drawn_as_lines(imported, tmp_path):
    door = '<tile id="0"><properties><property name="door" value="true"/></properties></tile>'
    (tmp_path / "set.tsx").write_text(f"<tileset>{door}</tileset>")
    line = '<objectgroup name="Collision"><object x="8" y="8"><polyline points="0,0 0,8"/></object></objectgroup>'
    map_ = imported(tmx(f'<data encoding="csv">{CSV}</data>', f'<tileset firstgid="1" source="set.tsx"/>{line}')).map
    assert (doors_of(map_), map_.walls) == ([MapDoor((1, 0))], ((1, 1, 1, 2),))


def test_a_picture_takes_its_grid_from_its_name_or_from_the_ref(imported):
    assert terrain_of(imported(png(120, 60), "inn_4x2.png").map).rows == ("....",) * 2
    assert terrain_of(imported(png(120, 60), "inn.png", square=20, origin=(20, 0)).map).rows == (".....",) * 3


def photograph(exif):
    """Stored 120 wide and 60 high, white on the left."""
    picture = Image.new("RGB", (120, 60))
    picture.paste("white", (0, 0, 60, 60))
    picture.save(file := io.BytesIO(), "JPEG", exif=exif)
    return file.getvalue()


def test_a_photograph_taken_on_its_side_is_laid_upright(imported, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # a quarter turn clockwise
    write_map(tmp_path / "inn.yaml", imported(photograph(exif), "inn_2x4.jpg").map)
    inn = load_map(tmp_path / "inn.yaml")
    assert terrain_of(inn).rows == ("..",) * 4
    shown = load_picture(tmp_path / inn.art.file, inn.art.turned)
    assert (shown.getpixel((30, 10)), shown.getpixel((30, 110))) == ((255, 255, 255), (0, 0, 0))
    assert load_picture(tmp_path / inn.art.file).size == (120, 60)  # for a map that was walled as it is stored


@pytest.mark.parametrize("exif", [b"", b"Exif\0\0nonsense", b"Exif\0\0II*\0\x08\0\0\0\xff\xff"])
def test_a_photograph_with_no_readable_tag_is_laid_as_stored(imported, exif):
    inn = imported(photograph(exif), "inn_4x2.jpg").map
    assert (terrain_of(inn).rows, inn.art.turned) == (("....",) * 2, False)


def test_what_cannot_be_reached_can_become_rock(imported):
    assert grid_rows(imported("F\t\tF\tF\n", start=(3, 0), reachable_only=True).map.grid) == ["##.."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ({"hello": 1}, "not a map that can be read"),
        ("<html/>", "not a Tiled map"),
        ("F\tX\n", "line 1: unknown donjon code 'X' in column 2"),
        (TILED | {"orientation": "isometric"}, "orthogonal"),
        (tmx('<data encoding="base64" compression="zstd">AAAA</data>'), "CSV and save again"),
        (ONE_PAGE | {"rects": [{"x": x, "y": 0, "w": 1, "h": 1} for x in (0, 10**6)]}, "each side must be 1 to 500"),
    ],
)
def test_refusals_name_the_file_and_the_cause(imported, content, message):
    with pytest.raises(InputError, match=f"map.json.*{message}"):
        imported(content)


def spoiled(value, dice):
    """The same data with one piece of it replaced by nonsense."""
    if not isinstance(value, dict | list) or not value or dice.random() < 0.1:
        return dice.choice([None, -1, 0, 3, 0.5, 10**30, 1e300, "", "x", [], {}, [[]], [None], True])
    copy = value.copy()
    key = dice.choice(list(value)) if isinstance(value, dict) else dice.randrange(len(value))
    copy[key] = spoiled(value[key], dice)
    return copy


@pytest.mark.parametrize("sample", [HUT, ONE_PAGE, DONJON, TILED], ids=["uvtt", "watabou", "donjon", "tiled"])
def test_a_spoiled_file_is_refused_or_gives_a_sound_map(imported, sample, tmp_path, tries=60):
    dice, refused = Random(1), 0
    for _ in range(tries):
        try:
            map_ = imported(json.dumps(spoiled(sample, dice))).map
        except InputError:
            refused += 1
        else:
            assert board_of(map_).floor & board_of(map_).mask(*map_.starts.party[0])
    assert 0 < refused < tries


def test_a_light_that_is_cut_short_is_reported(tmp_path):
    lights = [{"position": points((2.5, 2.5))[0], "range": 500}]
    (tmp_path / "hut.dd2vtt").write_text(json.dumps(HUT | {"lights": lights}))
    assert "the reach of the light at [2, 2] past 200 squares" in import_map(tmp_path / "hut.dd2vtt").dropped
