<?php
/**
 * Plugin Name: Crossways
 * Description: Board games, puzzles, diagrams and annotated games, as a block and a shortcode.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: crossways
 * Domain Path: /languages
 * Update URI: false
 */

namespace Crossways;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/markup.php';
require __DIR__ . '/shortcodes.php';
require __DIR__ . '/optimisers.php';

/** The module's address changes whenever the plug-in is replaced, since an older one would ask for chunks that are gone. */
function script_address(): string {
	return add_query_arg( 'ver', filemtime( __DIR__ . '/lazy/crossways.js' ), plugins_url( 'lazy/crossways.js', __FILE__ ) );
}

add_action(
	'init',
	function () {
		load_plugin_textdomain( 'crossways', false, dirname( plugin_basename( __FILE__ ) ) . '/languages' );
		wp_register_script( 'crossways', script_address(), array(), null, true );
		wp_register_script(
			'crossways-editor',
			plugins_url( 'editor.js', __FILE__ ),
			array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element', 'wp-i18n', 'wp-server-side-render' ),
			filemtime( __DIR__ . '/editor.js' )
		);
		wp_set_script_translations( 'crossways-editor', 'crossways', __DIR__ . '/languages' );
		wp_localize_script( 'crossways-editor', 'crosswaysEditor', array( 'script' => script_address() ) );
		register_block_type(
			__DIR__,
			array( 'render_callback' => fn( $settings ) => render( $settings, get_block_wrapper_attributes() ) )
		);
	}
);
