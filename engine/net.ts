// The entry `surefoot/net`: an authoritative host and predicting clients, over any transport.
export { Client, type ClientLink, type ClientOptions } from './net/client.ts';
export { joinOptions, linkRoom, playInRoom } from './net/colyseus-client.ts';
export { Host, type HostOptions } from './net/host.ts';
export type { Channel, Seat } from './net/seat.ts';
