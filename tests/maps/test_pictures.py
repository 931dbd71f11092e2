import pytest
from PIL import Image

from maps.pictures import load_picture
from tests.command_line import refusal


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_black_lines_on_a_transparent_ground_can_be_seen(tmp_path, mode):
    drawing = Image.new("RGBA", (2, 1))
    drawing.putpixel((0, 0), (0, 0, 0, 255))
    drawing.convert(mode).save(tmp_path / "lines.png")
    picture = load_picture(tmp_path / "lines.png")
    assert picture.getpixel((0, 0)) == (0, 0, 0)
    assert min(picture.getpixel((1, 0))) > 64


@pytest.mark.parametrize("name", ["inn.png", "inn.tmx", "inn.json"])
def test_a_failed_download_is_called_empty(tmp_path, name):
    (tmp_path / name).touch()
    assert "is empty" in refusal(f"check {tmp_path / name}")
