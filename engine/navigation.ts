// The entry `surefoot/navigation`: characters that find their own way.
export { Agent, type AgentStatus, type TravelOptions } from './navigation/agent.ts';
export { NavigationHelper } from './navigation/helper.ts';
export { type BuildOptions, Navigation, type NavigationOptions } from './navigation/navigation.ts';

// This comment keeps Biome from merging the export below into Agent's, which would then lose its types too.

/** @internal */
export { createTraveller } from './navigation/agent.ts';
