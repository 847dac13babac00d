---@param self Body
---@param other Entity?
function onTouch(self, other)
  if not (other and other:isA("Character")) then return end
  other:knockBack((other.position - self.position):flat():unit() * 8 + vec(0, 6, 0), 0.8)
  sound.play("thud", {at = other})
end
