data = {homeward = 0}

---With no seat, the computer leads it to the middle.
---@param self Entity
function onUpdate(self)
  if self.seat ~= 0 then return end
  input.steer(self, (vec(0, 0, 0) - self.position):flat():unit())
  self.data.homeward = self.data.homeward + 1
  if self.data.homeward == 60 then print("the computer has led", game.seatName(self.data.owner)) end
end
