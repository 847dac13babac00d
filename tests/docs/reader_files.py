"""The files that the manual's pages take their reader to have, made from the starter project's."""

import shutil
import struct
import subprocess
from pathlib import Path

SOUND_FONT = Path("/usr/share/sounds/sf2/TimGM6mb.sf2")
ONE_NOTE = bytes.fromhex("4d546864000000060000000100604d54726b0000000c00903c6430803c0000ff2f00")

# Kiln goes by a file's content, so a WAV can stand in for a FLAC.
COPIES = {
    "README.md": {"hero.fbx": "models/crate.fbx"},
    "models.md": {"ranger.fbx": "models/ranger.fbx", "textures": "models/textures"},
    "classes.md": {".": ".", "levels": "."},
    "scripts.md": {".": "."},
    "sound.md": {"jump.wav": "sounds/jump.wav", "theme.flac": "sounds/win.wav"},
    "terrain.md": {"hills.png": "terrain/heights.pgm"},
    "textures.md": {
        "bark.png": "models/textures/crate_color.png",
        "bark_normal.png": "models/textures/crate_normal.png",
        "icons/coin.png": "models/textures/coin_color.png",
        "icons/gate.png": "models/textures/gate_color.png",
    },
    "first-level.md": {"forest": "."},
    "for-artists.md": {
        "export/troll.fbx": "models/ranger.fbx",
        "export/anims/idle.fbx": "models/ranger.fbx",
        "export/anims/walk.fbx": "models/ranger.fbx",
        "maps": "models/textures",
    },
}

CAMP = """<level><include file="prefabs.xml"/><navigation min="-9 -2 8" max="9 6 20"/>
<terrain heightmap="terrain/heights.pgm" spacing="1" height="16" position="-64 -2 -64"/>
{}</level>"""
PATROL = """<entity id="guard{0}" class="Guard" position="0 0 {0}"><set field="path" value="p{0}"/>
</entity>
<path id="p{0}" kind="pace"><point position="0 0 {0}"/><point position="3 0 {0}"/></path>"""


def provide(page: str, folder: Path, starter: Path, env: dict[str, str]) -> None:
    for name, source in COPIES.get(page, {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if (starter / source).is_dir():
            shutil.copytree(starter / source, folder / name, dirs_exist_ok=True)
        else:
            shutil.copy(starter / source, folder / name)
    if page == "sound.md":
        (folder / "march.mid").write_bytes(ONE_NOTE)
        (folder / "orchestra.sf2").symlink_to(SOUND_FONT)
        (folder / "sounds.xml").write_text('<bank><cue name="step" file="jump.wav"/></bank>')
    if page == "textures.md":
        tga_header = struct.pack("<2xB9xHHBx", 2, 16, 12, 24)
        (folder / "sky_cross.png").write_bytes(tga_header + bytes(16 * 12 * 3))
    if page == "first-level.md":
        patrols = "".join(PATROL.format(z) for z in (11, 13, 15))
        (folder / "forest/camp.xml").write_text(CAMP.format(patrols))
    if page in ("debugging.md", "playing.md"):
        subprocess.run(["kiln-bake", starter, "-qo", folder / "game.kpack"], env=env, check=True)
    if page == "for-players.md":
        ship = 'kiln-bake "$0" -q --bundle my-game && tar cf my-game.tar.gz my-game --remove-files'
        subprocess.run(["sh", "-c", ship, starter], cwd=folder, env=env, check=True)
