function onStart(self)
  local functions = table.pack(
    vec, wait, waitUntil, startTask, stopTasks, self.isA, self.hasTag, self.children, self.distanceTo, self.toWorld,
    self.turn, self.teleport, self.attach, self.respawn, self.destroy, self.read, self.send, self.startTimer,
    self.stopTimer, self.timeLeft, self.push, self.knockBack, self.slide, self.visitors, self.play, self.setBlend,
    self.setClipSpeed, self.setLayer, self.clipFinished, self.socketPosition, world.find, world.player, world.query,
    world.spawn, world.setting, world.time, mail.read, mail.send, mail.add, physics.ray, physics.sweep,
    physics.overlap, input.isDown, input.wasPressed, input.wasReleased, input.axis, input.look, input.set,
    input.steer, input.aim, input.drive, input.rumble, input.rebind, sound.play, sound.music, sound.stop,
    sound.seek, sound.setVolume, effect.play, hud.show, ui.open, ui.close, ui.isOpen, ui.set, ui.get, ui.setTrail,
    console.addCommand, console.addVariable, profile.set, profile.get, view.cut, view.blend, view.shake, view.tint,
    view.fade, view.inset, view.split, view.recentre, game.goTo, game.restart, game.players, game.setPlayers,
    game.isNetworked, game.hostSeat, game.seatName, game.isPresent, game.save, game.load, game.hasSave,
    game.setSpeed, game.pause, game.quit, ai.state, ai.strategy, ai.target, ai.get, ai.set, ai.signal, ai.push,
    ai.switch, ai.finish, ai.outcome, ai.send, ai.lend, ai.sees, ai.alert, ai.forget, ai.callForHelp, ai.noise,
    ai.ground, ai.route, ai.lightAt, ai.inLight, ai.explain)
  for index = 1, functions.n do assert(type(functions[index]) == "function", "number " .. index .. " is gone") end
  print("all are there")
end
