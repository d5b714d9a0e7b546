import { RECIPES, type Cue, type Voice } from './sound-recipes.ts';

/** A running context keeps the audio hardware awake, so it is suspended after this much silence. */
const REST_AFTER_MS = 8000;
/** A sound that cannot start this soon after its move is dropped. */
const LATE_MS = 300;
const SILENT = 0.001;

interface Output {
  readonly context: AudioContext;
  readonly master: GainNode;
  readonly noise: AudioBuffer;
}

/** A factor that is within `spread` of 1. */
const varied = (spread: number): number => 1 + (Math.random() * 2 - 1) * spread;

function createOutput(): Output {
  // An ambient session mixes with the player's music, and obeys the silent switch.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = 'ambient';
  const context = new AudioContext();
  const master = context.createGain();
  master.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
    0,
  );
  return { context, master, noise };
}

function sing({ context, master, noise }: Output, voice: Voice, after: number): void {
  const start = context.currentTime + 0.005 + after + voice.at;
  const end = start + voice.length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(voice.level * varied(0.12), start + voice.attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);
  envelope.connect(master);

  const isTone = voice.kind === 'tone';
  const pitched = isTone
    ? new OscillatorNode(context)
    : new BiquadFilterNode(context, { type: 'bandpass', Q: 0.9 });
  // Notes must stay in tune with each other; noise need not.
  const detune = varied(isTone ? 0.002 : 0.12);
  pitched.frequency.setValueAtTime(voice.pitch[0] * detune, start);
  pitched.frequency.exponentialRampToValueAtTime(voice.pitch[1] * detune, end);
  pitched.connect(envelope);

  if (pitched instanceof OscillatorNode) {
    pitched.start(start);
    pitched.stop(end);
  } else {
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    source.connect(pitched);
    source.start(start, Math.random() * (noise.duration - voice.length), voice.length);
  }
}

/** The game's sounds, synthesised as they are played. */
export class Sound {
  private gain = 0;
  private output?: Output;
  private restTimer?: ReturnType<typeof setTimeout>;

  constructor() {
    // On iOS a context that has been in the background may stay silent for good, whatever its
    // state says. So it is given up, and the next tap makes another.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      this.output?.context.close().catch(() => undefined);
      this.output = undefined;
    });
  }

  /** Applies at once, also to a sound that is playing. `volume` is from 0 to 1. */
  configure(on: boolean, volume: number): void {
    // Squared, so that equal steps of the slider sound equal.
    this.gain = on ? volume ** 2 : 0;
    if (this.output) this.output.master.gain.value = this.gain;
  }

  /** Browsers allow audio to start only from a tap or a key, so call this on each. */
  unlock(): void {
    if (this.gain === 0 || this.output?.context.state === 'running') return;
    try {
      this.output ??= createOutput();
    } catch {
      // The browser has no audio, or refuses it. The game plays in silence.
      return;
    }
    this.output.master.gain.value = this.gain;
    void this.wake(this.output);
  }

  play(cues: readonly Cue[]): void {
    const { output } = this;
    if (!output || this.gain === 0) return;
    const time = performance.now();
    void this.wake(output).then((isAwake) => {
      if (!isAwake || performance.now() - time > LATE_MS) return;
      for (const cue of cues)
        for (const voice of RECIPES[cue.name](cue)) sing(output, voice, cue.ms / 1000);
    });
  }

  /** A call or another app can interrupt the context at any time, and may refuse to give it back. */
  private async wake({ context }: Output): Promise<boolean> {
    clearTimeout(this.restTimer);
    this.restTimer = setTimeout(() => context.suspend().catch(() => undefined), REST_AFTER_MS);
    if (context.state !== 'running') await context.resume().catch(() => undefined);
    return context.state === 'running';
  }
}
