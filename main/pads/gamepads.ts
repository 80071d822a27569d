import { mappingLine, withChecksumApart } from '../../common/pads/mapping-lines.ts';
import type { MappingAnswers, Pads, RawControl, SdlEvent } from '../../common/pads/pads.ts';
import { messageOf, PAD_AXES, PAD_BUTTONS } from '../../engine/config.ts';
import type { ConfigHost } from '../config/config-file.ts';
import { log } from '../log.ts';
import { axisValue, Device } from './device.ts';
import { Lead } from './lead.ts';
import { MappingFile } from './mapping-file.ts';
import { RawListener } from './raw-listener.ts';
import { EVENT, EVENT_BYTES, type Sdl, startSdl } from './sdl.ts';

/** A quarter of a tick, so that polling adds little to a press's delay. */
const POLL_MS = 4;
/** With no pad there is only plugging in to notice. */
const IDLE_POLL_MS = 100;

interface Listeners {
  onEvents(events: SdlEvent[]): void;
  /** `describe()` or `problems` changed. */
  onChange(): void;
}

/** One of SDL's joystick events. */
interface Message {
  type: number;
  id: number;
  control: number;
  hat: number;
  axis: number;
}

/** Native gamepads, through SDL. Without SDL it reports that, and the page falls back on the Gamepad API. */
export class Gamepads {
  private sdl: Sdl | null = null;
  private readonly detail: string;
  private readonly mappings: MappingFile;
  private readonly devices = new Map<number, Device>();
  private readonly outbox: SdlEvent[] = [];
  private readonly lead = new Lead(
    (event) => this.outbox.push(event),
    (id) => this.devices.get(id)?.axes() ?? [],
  );
  private readonly event = Buffer.alloc(EVENT_BYTES);
  private raw: RawListener | null = null;
  private focused = true;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    host: ConfigHost,
    private readonly listeners: Listeners,
  ) {
    this.mappings = new MappingFile(host, () => {
      this.applyMappings(this.mappings.read());
      listeners.onChange();
    });
    try {
      this.sdl = startSdl();
      this.detail = `SDL ${this.sdl.version}`;
    } catch (error) {
      this.detail = messageOf(error).split('\n')[0];
    }
    log.info(`Gamepads: ${this.sdl ? '' : 'SDL could not be loaded: '}${this.detail}`);
    this.applyMappings(this.mappings.read());
    this.pollSoon();
  }

  get problems(): string[] {
    return this.mappings.problems;
  }

  describe(): Pads {
    return {
      backend: this.sdl ? 'sdl' : 'gamepad-api',
      detail: this.detail,
      connected: [...this.devices.values()].map((device) => device.describe()),
      leading: this.lead.id,
    };
  }

  /** SDL goes on reporting while another window is in front, and none of that is meant for the game. */
  setFocused(focused: boolean): void {
    this.focused = focused;
    if (focused && !this.raw) this.lead.resume();
    else this.lead.release();
    this.flush();
  }

  rumble(low: number, high: number, milliseconds: number): void {
    if (this.focused && this.lead.id !== null) this.devices.get(this.lead.id)?.rumble(low, high, milliseconds);
  }

  listenTo(id: number | null): void {
    const device = id === null ? undefined : this.devices.get(id);
    this.raw = device ? new RawListener(device.id, device.rawAxes()) : null;
    this.lead.release();
    this.flush();
  }

  /** The mapping holds for this run even where it cannot be saved. */
  async saveMapping(id: number, answers: MappingAnswers): Promise<boolean> {
    const device = this.devices.get(id);
    if (!device || !Object.values(answers).some(Boolean)) return false;
    const line = mappingLine(device.guid, device.name, answers, process.platform);
    this.applyMappings([line]);
    this.listeners.onChange();
    return this.mappings.add(line);
  }

  close(): void {
    clearTimeout(this.timer);
    this.mappings.close();
    for (const device of this.devices.values()) device.close();
    this.devices.clear();
    this.sdl?.Quit();
    this.sdl = null;
  }

  private applyMappings(lines: string[]): void {
    for (const line of lines) this.sdl?.GameControllerAddMapping(withChecksumApart(line));
    for (const device of this.devices.values()) device.forgetMapping();
    // What is held would be released under another name.
    this.lead.release();
    this.openDevices();
  }

  private openDevices(): void {
    const { sdl, devices } = this;
    for (let index = 0; sdl && index < sdl.NumJoysticks(); index++) {
      const id = sdl.JoystickGetDeviceInstanceID(index);
      const joystick = devices.has(id) ? null : sdl.JoystickOpen(index);
      if (joystick) devices.set(id, new Device(sdl, id, joystick));
      devices.get(id)?.openAsGamepad(index);
      if (joystick) log.info(`Gamepad plugged in: ${devices.get(id)?.name} (${devices.get(id)?.guid})`);
    }
  }

  private pollSoon(): void {
    if (this.sdl) this.timer = setTimeout(() => this.poll(), this.devices.size > 0 ? POLL_MS : IDLE_POLL_MS);
  }

  private poll(): void {
    this.pollSoon();
    const { event } = this;
    const messages: Message[] = [];
    while (this.sdl?.PollEvent(event)) {
      const [type, id] = [event.readUInt32LE(0), event.readInt32LE(8)];
      messages.push({ type, id, control: event[12], hat: event[13], axis: axisValue(event.readInt16LE(16)) });
    }
    if (messages.length === 0) return;

    const leading = this.lead.id;
    const removed = messages.filter(({ type }) => type === EVENT.joystickRemoved);
    const isAdded = messages.some(({ type }) => type === EVENT.joystickAdded);
    // Removals go first. On its way out a pad's axes jump to the first values that SDL saw, which is not input.
    for (const { id } of removed) this.remove(id);
    if (isAdded) this.openDevices();
    for (const message of messages) if (this.focused && this.devices.has(message.id)) this.take(message);
    if (isAdded || removed.length > 0 || leading !== this.lead.id) this.listeners.onChange();
    this.flush();
  }

  private remove(id: number): void {
    this.lead.remove(id);
    this.devices.get(id)?.close();
    this.devices.delete(id);
    if (this.raw?.id === id) this.raw = null;
  }

  private take({ type, id, control, hat, axis }: Message): void {
    const { raw, lead } = this;
    if (raw?.id === id) {
      let moved: RawControl | null = null;
      if (type === EVENT.joystickButtonDown) moved = { kind: 'button', index: control };
      else if (type === EVENT.joystickHat) moved = raw.hat(control, hat);
      else if (type === EVENT.joystickAxis) moved = raw.axis(control, axis);
      if (moved) this.outbox.push({ type: 'raw', control: moved });
    } else if (type === EVENT.axis && control < PAD_AXES.length) {
      lead.axis(id, PAD_AXES[control], axis, performance.now());
    } else if ((type === EVENT.buttonDown || type === EVENT.buttonUp) && control < PAD_BUTTONS.length) {
      lead.button(id, PAD_BUTTONS[control], type === EVENT.buttonDown, performance.now());
    }
  }

  private flush(): void {
    if (this.outbox.length > 0) this.listeners.onEvents(this.outbox.splice(0));
  }
}
