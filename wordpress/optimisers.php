<?php
/** The script is a module that finds its chunks beside itself, and is minified already. Optimisers would break it. */

namespace Crossways;

defined( 'ABSPATH' ) || exit;

const SCRIPT_PATH = 'lazy/crossways.js';

add_filter(
	'script_loader_tag',
	fn( $tag, $handle, $src ) => 'crossways' !== $handle ? $tag : wp_get_script_tag(
		array(
			'type'               => 'module',
			'src'                => $src,
			'id'                 => 'crossways-js',
			'data-noptimize'     => '1', // Autoptimize
			'data-no-optimize'   => '1', // LiteSpeed Cache
			'data-no-defer'      => '1',
			'data-no-minify'     => '1', // WP Rocket
			'nowprocket'         => true,
			'data-cfasync'       => 'false', // Cloudflare's Rocket Loader
			'data-jetpack-boost' => 'ignore',
		)
	),
	10,
	3
);

add_filter( 'autoptimize_filter_js_exclude', fn( $list ) => is_array( $list ) ? $list + array( SCRIPT_PATH => '' ) : "$list," . SCRIPT_PATH );

foreach ( array( 'litespeed_optimize_js_excludes', 'wp-optimize-minify-default-exclusions' ) as $filter ) {
	add_filter( $filter, fn( $paths ) => array_merge( (array) $paths, array( SCRIPT_PATH ) ) );
}

// SiteGround's Speed Optimizer
foreach ( array( 'sgo_js_minify_exclude', 'sgo_javascript_combine_exclude', 'sgo_js_async_exclude' ) as $filter ) {
	add_filter( $filter, fn( $handles ) => array_merge( (array) $handles, array( 'crossways' ) ) );
}

// Jetpack Boost and WordPress.com
add_filter( 'js_do_concat', fn( $allowed, $handle ) => $allowed && 'crossways' !== $handle, 10, 2 );

// W3 Total Cache
add_filter( 'w3tc_minify_js_do_tag_minification', fn( $allowed, $tag ) => $allowed && false === strpos( $tag, SCRIPT_PATH ), 10, 2 );
