import { expect } from 'chai';
import '../../src/features/settings/settings-panel.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';

let panel, changes;

const control = (text) =>
  [...panel.shadowRoot.querySelectorAll('label, button')].find((each) =>
    each.textContent.trim().startsWith(text),
  );

async function show(settings, properties = {}) {
  Object.assign(panel, { settings: { ...DEFAULT_SETTINGS, ...settings }, ...properties });
  await panel.updateComplete;
}

describe('<settings-panel>', () => {
  beforeEach(async () => {
    panel = document.body.appendChild(document.createElement('settings-panel'));
    changes = [];
    panel.addEventListener('settings-change', ({ detail }) => changes.push(detail));
    await show({});
  });

  afterEach(() => panel.remove());

  it('sends only what changed', () => {
    for (const text of ['Draw 3', 'Suit-Restricted', 'Auto-play', 'One place', 'Sound'])
      control(text).click();
    expect(changes).to.deep.equal([
      { draw: 3 },
      { foundations: 'fixed' },
      { autoPlay: true },
      { autoMove: 'single' },
      { sound: false },
    ]);
  });

  it('offers the casino’s limits beside Vegas', async () => {
    expect(control('Use the casino')).to.equal(undefined);
    for (const draw of [1, 3]) {
      await show({ scoring: 'vegas', draw });
      control('Use the casino').click();
    }
    expect(changes).to.deep.equal([{ passes: 1 }, { passes: 3 }]);
  });

  it('follows the system’s motion preference until the player chooses', async () => {
    await show({}, { systemReducesMotion: true });
    expect(control('Reduce Animations').control.checked).to.equal(true);
    await show({ reduceMotion: false });
    expect(control('Reduce Animations').control.checked).to.equal(false);
  });

  it('can go back to following the system', async () => {
    await show({ reduceMotion: true });
    control('Follow the system').click();
    expect(changes).to.deep.equal([{ reduceMotion: 'system' }]);
  });

  it('offers only the grades that can be told apart', async () => {
    expect(control('Medium')).to.not.equal(undefined);
    await show({ passes: 1, difficulty: 'medium' });
    expect(control('Medium')).to.equal(undefined);
  });

  it('says when the device has no haptics', async () => {
    await show({}, { hasHaptics: false });
    expect(control('Haptics')).to.equal(undefined);
    expect(panel.shadowRoot.textContent).to.include('cannot vibrate');
  });
});
