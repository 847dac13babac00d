-- For games' scripts, which define callbacks and call Kiln's interface.
std = "lua54"
max_line_length = 120
read_globals = {"vec", "wait", "waitUntil", "startTask", "stopTasks", "effect", "hud", "input", "mail", "physics", "sound",
                "world"}
globals = {"data", "game", "onStart", "onLoad", "onWake", "onUpdate", "onDestroy", "onTimer", "onMail", "onEnter", "onLeave",
           "onTouch", "onHit", "onStruck", "onCue", "onMode", "onCheckpoint", "onFall"}
files["runtime/script/kiln.lua"] = {globals = read_globals, unused = false}
