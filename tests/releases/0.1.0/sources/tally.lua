local tally = {}

---@param count integer
---@return integer[]
function tally.squares(count)
  local squares = {}
  for number = 1, count do squares[number] = number * number end
  return squares
end

return tally
