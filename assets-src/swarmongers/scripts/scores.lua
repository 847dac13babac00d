-- The high scores, which the profile keeps.

local scores = {ROWS = 10}

---@class Score
---@field name string
---@field score integer
---@field reached string
---@field flownAs string

---@return Score[] # The best first.
function scores.all()
  return profile.get("scores") or {}
end

---@param score integer
---@return integer? # Nil if it does not get into the table. A tie goes below.
function scores.rankOf(score)
  local all, rank = scores.all(), 1
  while all[rank] and all[rank].score >= score do rank = rank + 1 end
  return score > 0 and rank <= scores.ROWS and rank or nil
end

---@param entry Score
---@return integer? rank
function scores.add(entry)
  local all, rank = scores.all(), scores.rankOf(entry.score)
  if not rank then return end
  entry.name = entry.name:match("^ *(.-) *$")
  profile.set("name", entry.name)
  if entry.name == "" then entry.name = "Nameless" end
  table.insert(all, rank, entry)
  all[scores.ROWS + 1] = nil
  profile.set("scores", all)
  return rank
end

return scores
