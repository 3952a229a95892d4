// The build that the tests run on: the release in dist/, unless TILEPEG_DEV_BUILD names a development one.
export const IS_RELEASE = !process.env.TILEPEG_DEV_BUILD;
export const BUILD = process.env.TILEPEG_DEV_BUILD ?? "dist";
