# Resolved by privlsvi (6c376e255011)
switching: {rule: rayleigh, alpha: 4.0, check_every: paced}
engine: leap
tune: false
sweep:
  cases:
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 100.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: Simplex, states: 20, actions: 4, dimension: 5, horizon: 10, bernoulli_rewards: false, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: false, weights: equal}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 100.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CombinationLock, horizon: 10, actions: 3, decoy: 0.1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 100.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: false, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: HardToLearn, bits: 4, horizon: 10, delta: 0.1, gap: 0.08, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: false, blocks: false, weights: equal}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.1, actions: 2, horizon: 1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.1, actions: 2, horizon: 1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 100.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.1, actions: 2, horizon: 1, instance_seed: per_seed}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: 100.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: RiverSwim, states: 6, horizon: 20}
    method: frugal
    episodes: 10000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 102, 103, 104, 105, 106, 107, 108, 109, 110, 111, 112, 113, 114,
      115, 116, 117, 118, 119, 120, 121, 122, 123, 124, 125, 126, 127, 128, 129, 130, 131, 132, 133, 134, 135, 136, 137, 138, 139, 140, 141, 142, 143, 144, 145, 146,
      147, 148, 149, 150, 151, 152, 153, 154, 155, 156, 157, 158, 159, 160, 161, 162, 163, 164, 165, 166, 167, 168, 169, 170, 171, 172, 173, 174, 175, 176, 177, 178,
      179, 180, 181, 182, 183, 184, 185, 186, 187, 188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205, 206, 207, 208, 209, 210,
      211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 221, 222, 223, 224, 225, 226, 227, 228, 229, 230, 231, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242,
      243, 244, 245, 246, 247, 248, 249, 250, 251, 252, 253, 254, 255, 256, 257, 258, 259, 260, 261, 262, 263, 264, 265, 266, 267, 268, 269, 270, 271, 272, 273, 274,
      275, 276, 277, 278, 279, 280, 281, 282, 283, 284, 285, 286, 287, 288, 289, 290, 291, 292, 293, 294, 295, 296, 297, 298, 299, 300, 301, 302, 303, 304, 305, 306,
      307, 308, 309, 310, 311, 312, 313, 314, 315, 316, 317, 318, 319, 320, 321, 322, 323, 324, 325, 326, 327, 328, 329, 330, 331, 332, 333, 334, 335, 336, 337, 338,
      339, 340, 341, 342, 343, 344, 345, 346, 347, 348, 349, 350, 351, 352, 353, 354, 355, 356, 357, 358, 359, 360, 361, 362, 363, 364, 365, 366, 367, 368, 369, 370,
      371, 372, 373, 374, 375, 376, 377, 378, 379, 380, 381, 382, 383, 384, 385, 386, 387, 388, 389, 390, 391, 392, 393, 394, 395, 396, 397, 398, 399]
  - env: {id: LongShot, chance: 0.01, horizon: 10, instance_seed: per_seed}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: LongShot, chance: 0.01, horizon: 10, instance_seed: per_seed}
    method: lean
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: LongShot, chance: 0.01, horizon: 10, instance_seed: per_seed}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: true, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: LongShot, chance: 0.01, horizon: 10, instance_seed: per_seed}
    method: lean
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: true, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.001, actions: 2, horizon: 1, instance_seed: per_seed}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.001, actions: 2, horizon: 1, instance_seed: per_seed}
    method: lean
    episodes: 100000000
    privacy: {epsilon: 1.0, delta: 1.0e-05, mechanism: blt, gram_share: 0.5, lambda_over_eta: 1.0, max_updates: null, add_noise: true, release: statistics, ridge: floor,
      diagonal: true, blocks: false, joint_sensitivity: false, weights: equal, episodes_per_user: 1, max_releases: 1024, trust: central}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.001, actions: 2, horizon: 1, instance_seed: per_seed}
    method: frugal
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {centre: true, pool_steps: false, planner: ucbvi, iterations: 3, bonus: anytime}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
  - env: {id: CloseCall, gap: 0.001, actions: 2, horizon: 1, instance_seed: per_seed}
    method: lean
    episodes: 100000000
    privacy: {epsilon: .inf, max_updates: null, release: statistics, diagonal: true, blocks: false, weights: equal}
    agent: {bonus_scale: 1.0, centre: true, pool_steps: false, planner: lsvi, iterations: 1, bonus: optimistic}
    seeds: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
      40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78,
      79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]
report:
  rows: {episodes: 10000000}
  columns: [env, epsilon, seeds, regret, worst_seed]
  figures: []
  views:
    caution:
      rows: {episodes: 100000000}
      baseline: {method: lean}
      columns: [env, epsilon, method, regret, ratio, worst_seed, final_gap]
      figures: []
