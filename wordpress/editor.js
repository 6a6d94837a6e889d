// The block's settings and preview. The preview is the server's own markup, so the two cannot differ.
(({ blockEditor, blocks, components, element, i18n, serverSideRender }, { script }) => {
  const { createElement: h, useEffect, useRef } = element;
  const { Button, Disabled, PanelBody, Placeholder, SelectControl, TextareaControl, TextControl } = components;
  const { __ } = i18n;
  const NAME = 'crossways/game';

  /** What a block can show, and the settings that each takes beside the common ones. */
  const VIEWS = {
    play: [__('A game to play', 'crossways'), 'game seats options names hints'],
    puzzle: [__('A puzzle', 'crossways'), 'game daily'],
    diagram: [__('A diagram', 'crossways'), 'record start marks'],
    article: [__('An annotated game', 'crossways'), 'record id'],
    replay: [__('A replay', 'crossways'), 'record start id'],
    learn: [__('Lessons', 'crossways'), 'game'],
  };
  const settingsOf = (view) => `view ${(VIEWS[view] ?? VIEWS.play)[1]} caption theme`.split(' ');

  const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
  const fields = () => ({
    view: {
      label: __('Show', 'crossways'),
      choices: Object.fromEntries(Object.entries(VIEWS).map(([view, [label]]) => [view, label])),
    },
    game: {
      label: __('Game', 'crossways'),
      choices: Object.fromEntries(blocks.getBlockType(NAME).attributes.game.enum.map((id) => [id, capitalised(id)])),
    },
    seats: {
      label: __('Seats', 'crossways'),
      placeholder: 'human,bot:3',
      help: __('One for each player: human, bot:1 to bot:5, or bot:auto to fit the reader.', 'crossways'),
    },
    options: { label: __('Rules', 'crossways'), help: __('Such as mode=missions in Highway.', 'crossways') },
    names: { label: __('Names', 'crossways'), help: __('With commas between them.', 'crossways') },
    hints: { label: __('Hints', 'crossways'), choices: { '': __('On', 'crossways'), off: __('Off', 'crossways') } },
    daily: {
      label: __('Puzzles', 'crossways'),
      choices: { '': __('One after another', 'crossways'), on: __('The puzzle of the day', 'crossways') },
    },
    record: {
      label: __('Record', 'crossways'),
      help: __('In any game, press Share, then Copy a link or Copy the record, and paste it here.', 'crossways'),
      rows: 3,
    },
    start: { label: __('Position', 'crossways'), help: __('A number of moves, or last.', 'crossways') },
    marks: { label: __('Arrows', 'crossways'), help: __('Moves, with semicolons between them.', 'crossways') },
    id: {
      label: __('Name for links', 'crossways'),
      help: __('With the name g, write [crossways-goto for="g" at="12"]this move[/crossways-goto].', 'crossways'),
    },
    caption: { label: __('Caption', 'crossways') },
    theme: {
      label: __('Theme', 'crossways'),
      choices: {
        '': __('Like the page', 'crossways'),
        system: __('Like the reader’s device', 'crossways'),
        light: __('Light', 'crossways'),
        dark: __('Dark', 'crossways'),
      },
    },
  });

  // WordPress filters a block's settings as HTML, which leaves text alone only if it is escaped.
  const toStored = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const toTyped = (text = '') => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

  function field(name, { attributes, setAttributes }) {
    const { choices, ...rest } = fields()[name];
    const options = choices && Object.entries(choices).map(([value, label]) => ({ value, label }));
    // Another view drops the settings that it does not offer, since they could not be changed.
    const dropped = (view) => settingsOf(attributes.view).filter((each) => !settingsOf(view).includes(each));
    function onChange(text) {
      const cleared = name === 'view' ? dropped(text).map((each) => [each, undefined]) : [];
      setAttributes({ ...Object.fromEntries(cleared), [name]: toStored(text) || undefined });
    }
    const control = choices ? SelectControl : rest.rows ? TextareaControl : TextControl;
    return h(control, { ...rest, ...(options && { options }), key: name, value: toTyped(attributes[name]), onChange });
  }

  function posterField({ attributes: { poster }, setAttributes }) {
    const button = (onClick, label) => h(Button, { variant: 'secondary', onClick }, label);
    if (poster) return button(() => setAttributes({ poster: undefined }), __('Remove the poster', 'crossways'));
    const chooser = h(blockEditor.MediaUpload, {
      allowedTypes: ['image'],
      onSelect: ({ url }) => setAttributes({ poster: url }),
      render: ({ open }) => button(open, __('Choose a poster', 'crossways')),
    });
    return h(blockEditor.MediaUploadCheck, null, chooser);
  }

  function Edit(props) {
    const { attributes } = props;
    const ref = useRef();
    // The editor may draw blocks in a frame, whose document needs the elements for itself.
    useEffect(() => {
      const page = ref.current.ownerDocument;
      if (page.getElementById('crossways-js')) return;
      page.head.append(
        Object.assign(page.createElement('script'), { id: 'crossways-js', type: 'module', src: script }),
      );
    }, []);

    const settings = settingsOf(attributes.view);
    const preview = h(serverSideRender, {
      block: NAME,
      httpMethod: 'POST',
      attributes: { ...attributes, persist: 'off' },
    });
    return h(
      'div',
      blockEditor.useBlockProps({ ref }),
      h(
        blockEditor.InspectorControls,
        null,
        h(PanelBody, null, ...settings.map((name) => field(name, props)), posterField(props)),
      ),
      settings.includes('record') && !attributes.record
        ? h(
            Placeholder,
            { icon: 'randomize', label: VIEWS[attributes.view][0], isColumnLayout: true },
            field('record', props),
          )
        : h(Disabled, null, preview),
    );
  }

  blocks.registerBlockType(NAME, {
    edit: Edit,
    save: () => null,
    variations: ['puzzle', 'diagram', 'article'].map((view) => ({
      name: view,
      title: `Crossways: ${VIEWS[view][0]}`,
      attributes: { view },
      isActive: ['view'],
    })),
  });
})(window.wp, window.crosswaysEditor);
