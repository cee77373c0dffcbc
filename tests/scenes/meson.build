playback_dep = declare_dependency(
  link_with: static_library(
    'playback',
    'loads.c',
    'mirror.c',
    'playback.c',
    'tracks.c',
    dependencies: [checks_dep, scene_dep, run_dep],
  ),
  dependencies: [checks_dep, scene_dep, run_dep],
)

scene_tests = {
  'exam': ['exam_friction.c', 'exam_impacts.c', 'exam_joints.c', 'exam_oscillators.c', 'exam_resting.c'],
  'faults': ['exam_corners.c', 'exam_friction_impacts.c', 'exam_limits.c', 'exam_strides.c'],
  'ledger': ['test_ledger.c', 'test_written.c', 'written.c'],
  'loads': ['loads_contacts.c', 'loads_joints.c'],
  'physics': [
    'test_classics.c',
    'test_forces.c',
    'test_impacts.c',
    'test_joints.c',
    'test_long_steps.c',
    'test_ordeals.c',
    'test_piles.c',
    'test_sleep.c',
    'test_surfaces.c',
  ],
}

foreach name, sources : scene_tests
  test(
    name,
    executable('test-' + name, sources, c_args: '-D_POSIX_C_SOURCE=200809L', dependencies: playback_dep),
    env: test_env,
    timeout: test_timeout,
    suite: 'scenes',
  )
endforeach
