// The sweeps over every screen take long. Unless PLYGROUND_THOROUGH is set, each does a share of its cases.

export const IS_THOROUGH = Boolean(process.env.PLYGROUND_THOROUGH);

/** Every so many of the cases, from this place on; or all of them in a thorough run. */
export const shareOf = <Case>(cases: Case[], every: number, from = 0) =>
  cases.filter((_, place) => IS_THOROUGH || place % every === from % every);
