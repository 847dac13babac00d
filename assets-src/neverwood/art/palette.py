"""The game's colours, in sRGB. The forest is cool and green, and the horde warm and red."""

PALETTE: dict[str, str] = {
    "leaf_dark": "#24523f", "leaf": "#3f7d46", "leaf_light": "#7fae4e", "moss": "#a3bd5c",
    "autumn": "#d08a35", "straw": "#d6b868",
    "bark_dark": "#3d2c28", "bark": "#65463a", "wood": "#a2744a", "wood_cut": "#e0bd83",
    "earth": "#7d5f45", "sand": "#bfa070",
    "stone_dark": "#474d5c", "stone": "#79818c", "stone_light": "#b3b8b6",
    "water": "#2f7f8c", "spirit": "#7ff0dc", "violet": "#7a5aa6",
    "cloak": "#1f8a86", "hair": "#d9612b", "skin": "#f0c29b", "leather": "#80502f",
    "orc_skin": "#8fa356", "orc_grey": "#7c8d83", "horde_red": "#b3322b", "horde_dark": "#5a1f26",
    "bone": "#efe6cc", "iron": "#3f434d", "steel": "#c9d3dc", "gold": "#f2bd45",
    "flame": "#ff8a2a", "ink": "#1a1720",
}
