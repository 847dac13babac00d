-- The menu needs no script. This fills the board beside it.

---@param self Entity
function onStart(self)
  ui.set("times", profile.get("times"))
  ui.open("times", {on = self})
end
