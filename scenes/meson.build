# In the order that the gallery and the playground show them.
gallery_scenes = files(
  'pyramid.ini',
  'cradle.ini',
  'slope.ini',
  'wave.ini',
  'twins.ini',
  'galton.ini',
  'dominoes.ini',
  'car.ini',
  'ragdoll.ini',
  'orbit.ini',
  'bridge.ini',
  'chain.ini',
  'machines.ini',
  'throw.ini',
)
