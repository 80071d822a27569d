// The entry `surefoot/navigation`: characters that find their own way.
/** @internal */
export { Agent, type AgentStatus, createTraveller, type TravelOptions } from './navigation/agent.ts';
export { NavigationHelper } from './navigation/helper.ts';
export { type BuildOptions, Navigation, type NavigationOptions } from './navigation/navigation.ts';
