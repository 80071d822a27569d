// The entry `surefoot/colyseus`, for servers. It alone needs the optional peer `@colyseus/core`.
export { HostRoom } from './net/colyseus-room.ts';
