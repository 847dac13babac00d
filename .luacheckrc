-- For games' scripts, which define callbacks and call Kiln's interface.
std = "lua54"
max_line_length = 120
read_globals = {"vec", "wait", "waitUntil", "startTask", "stopTasks", "ai", "effect", "hud", "input", "mail", "physics",
                "sound", "world", "console", "profile", "ui", "view"}
globals = {"data", "game", "onStart", "onLoad", "onWake", "onUpdate", "onDestroy", "onTimer", "onMail", "onEnter", "onLeave",
           "onTouch", "onHit", "onStruck", "onCue", "onMode", "onCheckpoint", "onFall", "onState", "onStrategy", "onSpot",
           "onLoseSight", "onForget", "onHear", "onCalled", "onArrive", "onStuck", "onUi", "onCommand", "onSeat"}
files["**/kiln.lua"] = {globals = read_globals, unused = false}
