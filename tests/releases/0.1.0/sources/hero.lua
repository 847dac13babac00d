local tally = require("tally")

data = {steps = 0, trail = {}}

---@param self Hero
function onStart(self)
  game.data.motto = "onward"
  self:startTimer("later", 1.5)
  ui.set("wares", {{name = "Rope", price = 3}})
  console.addCommand("report", "Prints what the hero knows")
  self:play({idle = 0, walk = 1})
end

---@param self Hero
function onUpdate(self)
  self.data.steps = self.data.steps + 1
  if self.data.steps == 5 then
    self.health, self.mood, self.tags = 61, "wary", "tried"
    self.data.trail = tally.squares(3)
    self.data.sentry = world.find("sentry")
    profile.set("best", 5)
    effect.play(self.dust, self.position)
    sound.play("step", {at = self})
  end
end

function onTimer()
  print("the timer rang")
end

---@param self Hero
function onCommand(self)
  print(self.data.steps, self.health, self.mood, self.tags, table.concat(self.data.trail, " "), game.data.motto,
        self.reach, self.data.sentry and self.data.sentry.health, profile.get("best"))
end
