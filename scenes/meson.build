# In the order that the gallery and the playground show them, each topic together.
gallery_scenes = files(
  'pyramid.ini',
  'cradle.ini',
  'galton.ini',
  'dominoes.ini',
  'slope.ini',
  'orbit.ini',
  'throw.ini',
  'wave.ini',
  'twins.ini',
  'chain.ini',
  'machines.ini',
  'car.ini',
  'ragdoll.ini',
  'bridge.ini',
)
