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
    for (const text of ['Large print', 'Send safe', 'Always', 'Sound', 'Hints may peek'])
      control(text).click();
    expect(changes).to.deep.equal([
      { largePrint: true },
      { autoPlay: true },
      { autoMove: 'always' },
      { sound: false },
      { hints: 'fair' },
    ]);
  });

  for (const [device, stored, isOn, next] of [
    [false, 'system', false, true],
    [false, true, true, 'system'],
    [true, 'system', true, false],
    [true, false, false, 'system'],
    [true, true, true, false],
  ])
    it(`turns Reduce Animations from ${stored} to ${next} where the device’s is ${device}`, async () => {
      await show({ reduceMotion: stored }, { systemReducesMotion: device });
      expect(control('Reduce Animations').control.checked).to.equal(isOn);
      control('Reduce Animations').click();
      expect(changes).to.deep.equal([{ reduceMotion: next }]);
    });

  it('says when the device has no haptics', async () => {
    await show({}, { hasHaptics: false });
    expect(control('Haptics')).to.equal(undefined);
    expect(panel.shadowRoot.textContent).to.include('cannot vibrate');
  });
});
