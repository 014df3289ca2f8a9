# Regret against the number of states, for both kinds of release; and continuous states against the size of the mesh.
seeds: 10
privacy: {epsilon: 1}
anchors:
  simplex: &simplex {env: {id: Simplex, instance_seed: per_seed}, episodes: 1e7}
  latent: &latent {env: {id: LatentMixture, instance_seed: per_seed}, episodes: 1e6}
sweep:
  cases:
    - {<<: *simplex, sweep: {env.states: [20, 100, 300, 3000], privacy.release: [statistics, targets]}}
    - {<<: *latent, sweep: {env.mesh: [4, 16, 64, 256]}}
report:
  rows: {env: Simplex}
  baseline: {env: Simplex, release: targets}
  columns: [states, release, regret, ratio, updates]
  x: states
  figures: [sweep]
  views:
    mesh:
      rows: {env: LatentMixture}
      baseline: {mesh: 64}
      columns: [mesh, regret, ratio, updates]
      x: mesh
      figures: [sweep]
