local CRATES_IN_ROW = 45

data = {crates = 0}

---@param self Entity
---@param count integer
local function addCrates(self, count)
  for index = self.data.crates, self.data.crates + count - 1 do
    world.spawn("crate", vec(2 * (index % CRATES_IN_ROW) - 8, 0.5, 4 + 2 * (index // CRATES_IN_ROW)))
  end
  self.data.crates = self.data.crates + count
end

---@param self Entity
function onStart(self)
  for seat = 1, game.players() do
    local runner = world.spawn("runner", vec(2 * (seat % 8) - 8, 0, -2 * (seat // 8)))
    runner.seat, runner.data.owner = seat, seat
    ui.set("score", 100 * seat, seat)
  end
  addCrates(self, 8)
  ui.set("wares", {"Rope", "Lantern"})
  ui.open("hud")
  console.addCommand("crates", "COUNT: adds so many")
  console.addCommand("shop", "SEAT: opens it")
  console.addCommand("hand", "SEAT: gives it a cursor")
end

---@param self Entity
---@param name string
---@param number integer
function onCommand(self, name, number)
  if name == "crates" then addCrates(self, number) end
  if name == "shop" then ui.open("shop", {seat = number}) end
  if name == "hand" then world.spawn("hand", vec(3, 0, 0)).player = number end
end

---@param event kiln.UiEvent
function onUi(_, event)
  if event.id == "buy" then print(game.seatName(event.seat), "buys", event.row, game.data.motto) end
end

---@param seat integer
---@param isPresent boolean
function onSeat(_, seat, isPresent)
  print(game.seatName(seat), isPresent and "plays" or "is away")
end
