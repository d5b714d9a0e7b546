import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { CLUBS, DIAMONDS, HEARTS, makeCard, SPADES } from '../../engine/cards.ts';
import { isDark } from '../../platform/preferences.ts';
import { CHOICES, DEFAULT_SETTINGS, type Settings } from '../../settings/settings.ts';
import { formatNumber } from '../../text/format.ts';
import '../../table/backdrop/table-backdrop.ts';
import { lookFor, type CardLook } from '../../table/cards/look.ts';
import { emit } from '../../ui/events.ts';
import { cardWidthIn } from '../../table/layout.ts';
import { choiceRow, controlStyles, switchRow } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { undoStyles } from '../../ui/undo-row.ts';
import { photoControls } from './photo-controls.ts';
import { themesStyles } from './themes-panel.styles.ts';
import { backPicture, pictureStyles, sampleCards, showPicture, tablePicture } from './pictures.ts';
import { ownedOf, REWARDS } from './rewards.ts';
import { tile, tileGroup } from './tiles.ts';
import {
  appearanceNames,
  backNames,
  faceNames,
  showNames,
  tableNames,
  type PhotoFailure,
} from './words.ts';

interface KeptPhoto {
  readonly id: string;
  readonly url: string;
}

const PREVIEW = [
  undefined,
  makeCard(1, SPADES),
  makeCard(12, HEARTS),
  makeCard(13, CLUBS),
  makeCard(10, DIAMONDS),
];
const FACE_SAMPLE = [makeCard(7, HEARTS)];

/**
 * The look of the cards and the table, with a preview. Each choice applies at once.
 *
 * @fires settings-change - Something was chosen.
 * @fires photo-add - A file was picked for the table.
 * @fires photo-remove - A photo is no longer wanted.
 * @fires photo-undo - The photo removed last is wanted after all.
 */
@customElement('themes-panel')
@localized()
export class ThemesPanel extends LitElement {
  static override styles = [panelStyles, controlStyles, undoStyles, pictureStyles, themesStyles];

  @property({ attribute: false }) settings = DEFAULT_SETTINGS;
  @property({ attribute: false }) photos: readonly KeptPhoto[] = [];
  /** The finished chapters of the Journey, once they are known. */
  @property({ attribute: false }) chapters?: readonly number[];
  /** Whether a photo is being added. */
  @property({ type: Boolean }) busy = false;
  /** Whether a photo was removed, and can be put back. */
  @property({ type: Boolean }) canUndo = false;
  @property({ attribute: false }) failure?: PhotoFailure;

  private change(change: Partial<Settings>): void {
    emit(this, 'settings-change', change);
  }

  private look(change?: Partial<Settings>): CardLook {
    const cardWidth = cardWidthIn({ width: innerWidth, height: innerHeight });
    return lookFor({ ...this.settings, ...change }, cardWidth);
  }

  private faceTiles(): TemplateResult[] {
    return CHOICES.face.map((face) =>
      tile({
        group: 'face',
        label: faceNames()[face],
        picture: sampleCards(this.look({ face }), FACE_SAMPLE),
        checked: this.settings.face === face,
        choose: () => this.change({ face }),
      }),
    );
  }

  /** The one in use is shown even if its chapter is not finished on this device. */
  private ownedTiles<Name extends 'back' | 'table' | 'show'>(
    name: Name,
    labels: Record<Settings[Name], string>,
    pictureOf: (value: Settings[Name]) => TemplateResult,
    isCovered = false,
  ): TemplateResult[] {
    const chosen = this.settings[name];
    return [...new Set([...ownedOf(name, this.chapters ?? []), chosen])].map((value) =>
      tile({
        group: name,
        label: labels[value],
        picture: guard([value], () => pictureOf(value)),
        checked: !isCovered && chosen === value,
        choose: () => this.change({ [name]: value, ...(name === 'table' && { photo: '' }) }),
      }),
    );
  }

  private toEarn(chapters: readonly number[]): TemplateResult | typeof nothing {
    const locked = REWARDS.flatMap(({ name, preview }, at) => {
      const chapter = formatNumber(at + 1);
      if (chapters.includes(at + 1)) return [];
      return html`<li class="tile">
        <span class="picture">${guard([at], preview)}${icon(ICONS.lock)}</span>
        <b>${name()}</b>
        <span>${msg(str`Chapter ${chapter}`)}</span>
      </li>`;
    });
    if (locked.length === 0) return nothing;
    return html`<h3>${msg('To earn on the Journey')}</h3>
      <ul class="tiles locked">
        ${locked}
      </ul>`;
  }

  private tableTiles(photo?: KeptPhoto): TemplateResult[] {
    return [
      ...this.ownedTiles('table', tableNames(), tablePicture, !!photo),
      ...this.photos.map(({ id, url }, index) =>
        tile({
          group: 'table',
          label: msg(str`Photo ${formatNumber(index + 1)}`),
          picture: html`<img class="theme" src=${url} alt="" loading="lazy" decoding="async" />`,
          checked: photo?.id === id,
          choose: () => this.change({ photo: id }),
        }),
      ),
    ];
  }

  override updated(changed: PropertyValues<this>): void {
    if (!changed.has('failure')) return;
    this.renderRoot.querySelector('.problem')?.scrollIntoView({ block: 'nearest' });
  }

  override render(): TemplateResult {
    const { settings, busy, failure, canUndo } = this;
    const photo = this.photos.find(({ id }) => id === settings.photo);
    return html`
      <div class="stage">
        <div class="preview" role="img" aria-label=${msg('A preview of the cards and the table')}>
          <table-backdrop
            .table=${settings.table}
            .photoUrl=${photo?.url}
            .dim=${settings.photoDim}
            .dark=${isDark(settings.appearance)}
          ></table-backdrop>
          ${sampleCards(this.look(), PREVIEW)}
        </div>
      </div>
      ${tileGroup('back', msg('Card back'), this.ownedTiles('back', backNames(), backPicture))}
      ${tileGroup('table', msg('Table'), this.tableTiles(photo))}
      ${photoControls(this, { chosen: photo?.id, dim: settings.photoDim, busy, failure, canUndo })}
      ${tileGroup('face', msg('Card faces'), this.faceTiles())}
      <div class="group">
        ${switchRow({
          label: msg('Four-colour suits'),
          note: msg('Diamonds are orange and clubs are blue.'),
          value: settings.fourColour,
          change: (fourColour) => this.change({ fourColour }),
        })}
      </div>
      ${tileGroup('show', msg('When you win'), this.ownedTiles('show', showNames(), showPicture))}
      <div class="group">
        ${choiceRow({
          name: 'appearance',
          label: msg('Light or dark'),
          value: settings.appearance,
          options: CHOICES.appearance.map((value) => [value, appearanceNames()[value]]),
          change: (appearance) => this.change({ appearance }),
        })}
      </div>
      ${this.chapters && this.toEarn(this.chapters)}
    `;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'themes-panel': ThemesPanel;
  }
}
