-- Who plays, from the choices that the title leaves in game.data.choices.
local arena = require("arena")

local lineup = {}

local STRENGTHS = {"easy", "medium", "hard"}
local PERSONALITIES = {"builder", "raider", "collector", "climber"}
local MOST_SEATS = 32

--- A choice past the end of a list means a mix of them all.
lineup.DEFAULTS = {people = 1, computers = 3, networkComputers = 0, strength = 1, personality = #PERSONALITIES + 1,
                   pace = 2, gifts = true}

---@return table
function lineup.choices()
  return game.data.choices or lineup.DEFAULTS
end

--- The tables of a computer player, which a person's seat also needs in case they leave.
---@param seat integer
---@param shift integer
---@return string
local function tablesFor(seat, shift)
  local choices = lineup.choices()
  return (STRENGTHS[choices.strength] or arena.pick(STRENGTHS)) .. " "
      .. (PERSONALITIES[choices.personality] or PERSONALITIES[(seat + shift) % #PERSONALITIES + 1])
end

--- For each seat, its `tables`, and whether it `isPerson`.
---@return table[]
function lineup.seats()
  local seats = {}
  if arena.match().isShow then
    for seat, personality in ipairs(PERSONALITIES) do seats[seat] = {tables = "hard " .. personality} end
    return seats
  end
  if game.data.lineup then
    for seat, word in ipairs(game.data.lineup) do
      seats[seat] = word == "person" and {tables = "medium", isPerson = true} or {tables = word:gsub("%-", " ")}
    end
    return seats
  end
  local choices, people, shift = lineup.choices(), game.players(), math.random(#PERSONALITIES)
  local computers = game.isNetworked() and choices.networkComputers or choices.computers
  for seat = 1, math.min(math.max(people + computers, 2), MOST_SEATS) do
    seats[seat] = {tables = tablesFor(seat, shift), isPerson = seat <= people}
  end
  return seats
end

--- Whether it is "person", a strength, or a strength and a personality with a hyphen between.
---@param word any
---@return boolean
local function isKind(word)
  for _, strength in ipairs(STRENGTHS) do
    for _, personality in ipairs(PERSONALITIES) do
      if word == strength or word == strength .. "-" .. personality then return true end
    end
  end
  return word == "person"
end

--- Reads the console's words. A number repeats the word after it.
---@param typed any[]
---@return string[]? kinds, integer people, string? problem
function lineup.read(typed)
  local kinds, people, count = {}, 0, 1
  for _, word in ipairs(typed) do
    if type(word) == "number" then
      count = math.min(word, MOST_SEATS + 1)
    elseif not isKind(word) then
      return nil, 0, ("'%s' is no kind of player; try help lineup"):format(word)
    elseif word == "person" and people < #kinds then
      return nil, 0, "a person comes after a computer player; name the people first"
    else
      for _ = 1, count do table.insert(kinds, word) end
      people, count = word == "person" and #kinds or people, 1
    end
  end
  if #kinds < 2 or #kinds > MOST_SEATS then return nil, 0, ("that is %d players; name 2 to 32"):format(#kinds) end
  return kinds, people
end

return lineup
