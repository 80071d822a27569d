/** Made by `loadLevel`. Any number of simulations may share one. */
export interface Level {
  readonly title: string;
  /** Each reads `FILE:LINE:COLUMN: cause`. */
  readonly warnings: readonly string[];
}

/** Made by `loadCharacter`. Any number of characters may share one. */
export interface Model {
  /** Each reads `FILE:LINE:COLUMN: cause`. */
  readonly warnings: readonly string[];
}

export interface Loaders {
  /** Reads a .json, .glb or .gltf level, or takes the JSON as an object. Rejects with a `FileError`. */
  loadLevel(level: string | URL | object, options?: { scale?: number; signal?: AbortSignal }): Promise<Level>;
  /** Reads a .glb, .gltf, .fbx, .vrm or character file, or else gives the android. Rejects with a `FileError`. */
  loadCharacter(file?: string | URL): Promise<Model>;
}
