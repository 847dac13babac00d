---@meta
-- Kiln's interface for scripts, for the Lua language server. `attribconv --lua` adds a project's own classes.
-- Lengths are metres, times seconds and angles degrees.

---@alias kiln.Asset string # Its source's path from the project's folder.
---@alias kiln.Path string # Its id.
---@alias kiln.Mailbox string|{owner: Entity, name: string}
---@alias kiln.Color {r: number, g: number, b: number, a: number}
---@alias kiln.Range {least: number, most: number}
---@alias kiln.Curve fun(time: number): number
---@alias kiln.Gradient fun(time: number): kiln.Color
---@alias kiln.Mode "air"|"ground"|"water"|"flight"|"ladder"|"ledge"
---@alias kiln.Hit {entity: Entity?, point: kiln.Vector, normal: kiln.Vector, distance: number}
---@class kiln.Filter
---@field from? Entity
---@field ignore? Entity
---@field layers? string
---@field characters? boolean
---@field bodies? boolean
---@field turnedAs? Entity

---@alias kiln.Actor Entity|integer # An entity, or a seat's number.

---@class kiln.Vector
---@field x number
---@field y number
---@field z number
---@operator add(kiln.Vector): kiln.Vector
---@operator sub(kiln.Vector): kiln.Vector
---@operator mul(number|kiln.Vector): kiln.Vector
---@operator div(number|kiln.Vector): kiln.Vector
---@operator unm: kiln.Vector
---@field length fun(self: kiln.Vector): number
---@field unit fun(self: kiln.Vector): kiln.Vector
---@field flat fun(self: kiln.Vector): kiln.Vector
---@field dot fun(self: kiln.Vector, other: kiln.Vector): number
---@field cross fun(self: kiln.Vector, other: kiln.Vector): kiln.Vector
---@field mix fun(self: kiln.Vector, other: kiln.Vector, share: number): kiln.Vector
---@field heading fun(self: kiln.Vector): number
---@field turned fun(self: kiln.Vector, degrees: number, axis: kiln.Vector?): kiln.Vector

---@param x number
---@param y number
---@param z number
---@return kiln.Vector
function vec(x, y, z) end

---@param seconds? number # One step if left out.
function wait(seconds) end

---@generic T
---@param condition fun(): T # Asked at once, and then every step.
---@return T
function waitUntil(condition) end

---@param task function # Runs at once, and can wait without holding up its caller.
---@param ... any
function startTask(task, ...) end

--- Ends all of this entity's callbacks and tasks that are waiting.
function stopTasks() end

---@class Entity
---@field id string
---@field class string
---@field alive boolean # The one thing that can be asked of an entity that is gone.
---@field awake boolean
---@field data table # What is saved of its script. Nil if it has none.
---@field parent Entity?
---@field position kiln.Vector
---@field heading number # From +Z round to +X.
---@field forward kiln.Vector
---@field scale kiln.Vector
---@field pathTime number
---@field velocity kiln.Vector
---@field spin kiln.Vector # Of a body, in degrees a second.
---@field resting boolean
---@field mode kiln.Mode # Of a character.
---@field ground Entity? # What a character stands on.
local Entity = {}

---@param class string
---@return boolean
function Entity:isA(class) end

---@param tag string
---@return boolean
function Entity:hasTag(tag) end

---@return Entity[]
function Entity:children() end

---@param other Entity|kiln.Vector
---@return number
function Entity:distanceTo(other) end

---@param point kiln.Vector # In its own space.
---@return kiln.Vector
function Entity:toWorld(point) end

---@param degrees number
---@param axis? kiln.Vector # In the world. Up if left out.
function Entity:turn(degrees, axis) end

---@param position kiln.Vector
---@param heading? number
function Entity:teleport(position, heading) end

---@param parent? Entity # Nil lets go.
---@param socket? string # Without one it stays where it is.
function Entity:attach(parent, socket) end

--- Puts a player at the last checkpoint.
function Entity:respawn() end

--- With its children.
function Entity:destroy() end

---@param name string
---@return number
function Entity:read(name) end

---@param name string
---@param value? number|boolean # 1 if left out.
function Entity:send(name, value) end

---@param name string
---@param seconds number
---@param repeats? boolean
function Entity:startTimer(name, seconds, repeats) end

---@param name string
function Entity:stopTimer(name) end

---@param name string
---@return number?
function Entity:timeLeft(name) end

---@param impulse kiln.Vector # In kg m/s.
---@param point? kiln.Vector
function Entity:push(impulse, point) end

---@param velocity kiln.Vector
---@param seconds? number # For which it ignores its actions: 0.4 if left out.
function Entity:knockBack(velocity, seconds) end

---@param offset kiln.Vector
---@param seconds number
function Entity:slide(offset, seconds) end

---@return Entity[] # What is inside a trigger.
function Entity:visitors() end

---@param clips? string|table<string, number> # A clip, or a blend. Nil stops the layer.
---@param options? {fade: number?, layer: integer?, loop: boolean?, speed: number?, keepPhase: boolean?}
function Entity:play(clips, options) end

---@param value number
---@param layer? integer
function Entity:setBlend(value, layer) end

---@param speed number
---@param layer? integer
function Entity:setClipSpeed(speed, layer) end

---@param layer integer
---@param options {weight: number?, additive: boolean?, joint: string?}
function Entity:setLayer(layer, options) end

---@param layer? integer
---@return boolean
function Entity:clipFinished(layer) end

---@param socket string # Or a joint.
---@return kiln.Vector
function Entity:socketPosition(socket) end

world = {}

---@param id string
---@return Entity?
function world.find(id) end

---@param seat? integer
---@return Entity?
function world.player(seat) end

---@param options? {class: string?, tag: string?, near: kiln.Vector?, radius: number?}
---@return Entity[] # Those that are awake, nearest first.
function world.query(options) end

---@param prefab string
---@param position kiln.Vector
---@param facing? number|kiln.Vector # A heading or a direction.
---@return Entity? # Nil if the budget is used up.
function world.spawn(prefab, position, facing) end

---@param name string
---@return any
function world.setting(name) end

---@return number # Since the level began.
function world.time() end

mail = {}

---@param mailbox? kiln.Mailbox
---@return number
function mail.read(mailbox) end

---@param mailbox? kiln.Mailbox
---@param value? number|boolean # 1 if left out.
function mail.send(mailbox, value) end

---@param mailbox? kiln.Mailbox
---@param amount? number # 1 if left out.
function mail.add(mailbox, amount) end

physics = {}

---@param from kiln.Vector
---@param direction kiln.Vector
---@param distance number
---@param filter? kiln.Filter
---@return kiln.Hit?
function physics.ray(from, direction, distance, filter) end

---@param from kiln.Vector
---@param size number|kiln.Vector # A sphere's radius, or a box's size.
---@param direction kiln.Vector
---@param distance number
---@param filter? kiln.Filter
---@return kiln.Hit?
function physics.sweep(from, size, direction, distance, filter) end

---@param centre kiln.Vector
---@param size number|kiln.Vector
---@param filter? kiln.Filter
---@return Entity[]
function physics.overlap(centre, size, filter) end

input = {}

---@param who kiln.Actor
---@param action string
---@return boolean
function input.isDown(who, action) end

---@param who kiln.Actor
---@param action string
---@return boolean
function input.wasPressed(who, action) end

---@param who kiln.Actor
---@param action string
---@return boolean
function input.wasReleased(who, action) end

---@param who kiln.Actor
---@param action string
---@return number right # Or an axis's one value.
---@return number? up
function input.axis(who, action) end

---@param who kiln.Actor
---@return kiln.Vector
function input.look(who) end

---@param who kiln.Actor # An entity while it has no seat, or a driven seat.
---@param action string
---@param value number|boolean
---@param up? number
function input.set(who, action, value, up) end

---@param who kiln.Actor
---@param way kiln.Vector # Of length 1 for full speed.
function input.steer(who, way) end

---@param who kiln.Actor
---@param direction kiln.Vector
function input.aim(who, direction) end

---@param seat integer
---@param isDriven? boolean # True if left out.
function input.drive(seat, isDriven) end

---@param who kiln.Actor
---@param effect string
---@param strength? number
function input.rumble(who, effect, strength) end

---@param who kiln.Actor
---@param action string # Such as "jump" or "move.up".
---@param control string
function input.rebind(who, action, control) end

sound = {}

---@param cue string
---@param options? {at: (Entity|kiln.Vector)?, volume: number?, pitch: number?, fade: number?}
---@return integer
function sound.play(cue, options) end

---@param cue string
---@param fade? number # 1 if left out.
function sound.music(cue, fade) end

---@param playing integer|"music"
---@param fade? number
function sound.stop(playing, fade) end

---@param playing integer|"music"
---@param seconds number
function sound.seek(playing, seconds) end

---@param category string # Or "master".
---@param volume number
function sound.setVolume(category, volume) end

effect = {}

---@param asset? kiln.Asset
---@param position kiln.Vector
---@param heading? number
function effect.play(asset, position, heading) end

hud = {}

---@param place "topLeft"|"top"|"topRight"|"centre"|"bottom"
---@param text? string # "{jump}" shows that action's control.
---@param seconds? number
function hud.show(place, text, seconds) end

ui = {}

---@alias kiln.ScreenPlace {seat: kiln.Actor?, on: Entity?, offset: kiln.Vector?}

---@class kiln.UiEvent # What onUi gets.
---@field id string # Of the control, or "back".
---@field screen string
---@field seat integer
---@field pressed boolean # For a button, and for Enter in a field.
---@field value? boolean|number|string
---@field row? integer
---@field entity? Entity # That the screen stands on.

---@param screen string
---@param place? kiln.ScreenPlace
function ui.open(screen, place) end

---@param screen string
---@param place? kiln.ScreenPlace
function ui.close(screen, place) end

---@param screen string
---@param place? kiln.ScreenPlace
---@return boolean
function ui.isOpen(screen, place) end

---@param name string
---@param value? boolean|number|string|table
---@param who? kiln.Actor # Everyone if left out.
function ui.set(name, value, who) end

---@param name string
---@param who? kiln.Actor
---@return boolean|number|string|nil
function ui.get(name, who) end

---@param effect? kiln.Asset
function ui.setTrail(effect) end

console = {}

---@param name string
---@param help? string
function console.addCommand(name, help) end

---@param name string # It is the global mailbox of this name.
---@param value number|boolean
---@param help? string
function console.addVariable(name, value, help) end

profile = {}

---@param name string
---@param value any # Plain data with no entities.
function profile.set(name, value) end

---@param name string
---@return any
function profile.get(name) end

view = {} -- With no seat, these act on every player's view.

---@alias kiln.ViewColor {r: number, g: number, b: number, a: number?}

---@param camera? Entity # With nil, priorities decide again.
---@param seat? integer
function view.cut(camera, seat) end

---@param camera? Entity
---@param seconds? number
---@param seat? integer
function view.blend(camera, seconds, seat) end

---@param strength number # 1 is a heavy blow.
---@param seconds? number
---@param seat? integer
function view.shake(strength, seconds, seat) end

---@param color? kiln.ViewColor
---@param seconds? number
---@param seat? integer
function view.tint(color, seconds, seat) end

---@param color? kiln.ViewColor # With nil, it fades back in.
---@param seconds? number
---@param seat? integer
function view.fade(color, seconds, seat) end

---@param corner "topLeft"|"topRight"|"bottomLeft"|"bottomRight"
---@param entity? Entity
function view.inset(corner, entity) end

---@param kind "dynamic"|"sideBySide"|"stacked"|"shared"
function view.split(kind) end

---@param seat? integer
function view.recentre(seat) end

game = {}

---@type table # Plain data that lasts from level to level, and is saved.
game.data = {}

---@param level string
function game.goTo(level) end

function game.restart() end

---@return integer
function game.players() end

---@param count integer # For the next level that starts.
function game.setPlayers(count) end

---@return boolean
function game.isNetworked() end

---@return integer # 0 if the host does not play.
function game.hostSeat() end

---@param seat integer
---@return string
function game.seatName(seat) end

---@param seat integer
---@return boolean # False while the computer has it.
function game.isPresent(seat) end

---@param name? string # "quick" if left out.
function game.save(name) end

---@param name? string
function game.load(name) end

---@param name? string
---@return boolean
function game.hasSave(name) end

---@param speed number
function game.setSpeed(speed) end

function game.pause() end

function game.quit() end

ai = {}

---@alias kiln.Order {seconds: number?, force: boolean?}

---@param agent Entity
---@return string state
---@return string plan
function ai.state(agent) end

---@param agent Entity
---@return string?
function ai.strategy(agent) end

---@param agent Entity
---@return Entity? target # Nil for a noise that no enemy made.
---@return kiln.Vector? lastKnown
---@return boolean? isSeen
function ai.target(agent) end

---@param agent Entity
---@param name string # A sense or a variable.
---@return number
function ai.get(agent, name) end

---@param agent Entity
---@param variable string
---@param value number|boolean
function ai.set(agent, variable, value) end

---@param agent Entity
---@param signal string
---@param value? number # 1 if left out.
function ai.signal(agent, signal, value) end

---@param agent Entity
---@param plan string
---@param options? kiln.Order
---@return boolean obeyed
function ai.push(agent, plan, options) end

---@param agent Entity
---@param plan string
---@param options? kiln.Order
---@return boolean obeyed
function ai.switch(agent, plan, options) end

---@param agent Entity
---@param options? kiln.Order
---@return boolean obeyed
function ai.finish(agent, options) end

---@param agent Entity
---@param succeeded boolean
function ai.outcome(agent, succeeded) end

---@param agent Entity
---@param goal Entity|kiln.Vector
---@return boolean obeyed
function ai.send(agent, goal) end

---@param character Entity
---@param role? "guard"|"flyer"|"companion" # Nil takes it back.
function ai.lend(character, role) end

---@param agent Entity
---@param other Entity
---@return boolean
function ai.sees(agent, other) end

---@param agent Entity
---@param target Entity|kiln.Vector
function ai.alert(agent, target) end

---@param agent Entity
function ai.forget(agent) end

---@param agent Entity
---@param radius? number # Its helpRadius if left out.
---@return integer hearers
function ai.callForHelp(agent, radius) end

---@param position kiln.Vector
---@param radius number
---@param source? Entity
function ai.noise(position, radius, source) end

---@param point kiln.Vector
---@param walker? string
---@return kiln.Vector?
function ai.ground(point, walker) end

---@param from kiln.Vector
---@param to kiln.Vector
---@param walker? string
---@return kiln.Vector[] corners
---@return boolean reachesGoal
function ai.route(from, to, walker) end

---@param point kiln.Vector
---@return Entity?
function ai.lightAt(point) end

---@param light Entity
---@param point kiln.Vector
---@return boolean
function ai.inLight(light, point) end

---@param agent Entity
---@return string
function ai.explain(agent) end
