--- Runs each check through `try`, prints those that fail and the count, and quits.
return function(checks, try)
  local count, failures = 0, 0
  for title, check in pairs(checks) do
    local passed, problem = pcall(try, check)
    if not passed then print(title .. ": " .. problem) end
    count, failures = count + 1, failures + (passed and 0 or 1)
  end
  print(("%d checks, %d failed"):format(count, failures))
  game.quit()
end
