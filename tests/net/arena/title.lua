function onStart()
  game.data.motto = "from the title"
  ui.open("title")
end
