// The sweeps over every screen take long. Unless PLYGROUND_THOROUGH is set, each does a share of its cases.

export const IS_THOROUGH = Boolean(process.env.PLYGROUND_THOROUGH);
