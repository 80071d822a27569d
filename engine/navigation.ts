// The entry `surefoot/navigation`: characters that find their own way.
export { Agent, type AgentStatus, type TravelOptions } from './navigation/agent.ts';
export { Navigation, type NavigationOptions } from './navigation/navigation.ts';
