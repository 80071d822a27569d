/** What a player can choose about looking, sticks and held buttons. */
export interface InputSettings {
  /** At 1, a count of the mouse turns 0.1°. */
  mouseSensitivity: number;
  mouseInvertX: boolean;
  mouseInvertY: boolean;
  /** At 1, a full stick turns 180° a second. */
  padSensitivity: number;
  padInvertX: boolean;
  padInvertY: boolean;
  /** Percent of a stick's travel that is ignored. */
  leftDeadZone: number;
  rightDeadZone: number;
  /** 1 is linear; more gives finer aim near the centre. */
  responseCurve: number;
  /** Percent of full strength, for the browser's pads. */
  rumble: number;
  sprintMode: 'hold' | 'toggle';
  crouchMode: 'hold' | 'toggle';
  targetMode: 'hold' | 'toggle';
}

export const DEFAULT_INPUT_SETTINGS: InputSettings = {
  mouseSensitivity: 1,
  mouseInvertX: false,
  mouseInvertY: false,
  padSensitivity: 1,
  padInvertX: false,
  padInvertY: false,
  leftDeadZone: 15,
  rightDeadZone: 12,
  responseCurve: 2,
  rumble: 100,
  sprintMode: 'hold',
  crouchMode: 'hold',
  targetMode: 'hold',
};
