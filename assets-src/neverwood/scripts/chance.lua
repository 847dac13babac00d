local chance = {}

---@param probability number
---@return boolean
function chance.of(probability)
  return math.random() < probability
end

---@generic T
---@param list T[]
---@return T
function chance.among(list)
  return list[math.random(#list)]
end

---@param shares table<string, number>
---@return string?
function chance.byShare(shares)
  local total, chosen = 0, nil
  for name, share in pairs(shares) do
    total = total + share
    if share > 0 and math.random() * total < share then chosen = name end
  end
  return chosen
end

return chance
