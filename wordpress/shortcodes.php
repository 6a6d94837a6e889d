<?php
/** `[crossways]`, and `[crossways-goto]` for words that show a position in it. */

namespace Crossways;

defined( 'ABSPATH' ) || exit;

add_shortcode(
	'crossways',
	function ( $given, $content ) {
		$settings = (array) $given;
		// A bare word, as in [crossways view="puzzle" daily], has a number for its key.
		if ( in_array( 'daily', array_filter( $settings, 'is_int', ARRAY_FILTER_USE_KEY ), true ) ) {
			$settings['daily'] = 'on';
		}
		$enclosed = isset( $settings['enclosed'] ) ? base64_decode( $settings['enclosed'] ) : $content;
		// The editor may have broken a pasted record into lines and paragraphs, or made a link of an address.
		$record = trim( preg_replace( '#</?(p|br|a)(\s[^>]*|/)?>|<!-- /?wp:paragraph -->#', '', (string) $enclosed ) );
		return render( ( '' === $record ? array() : array( 'record' => $record ) ) + $settings );
	}
);

// Before shortcodes run, WordPress curls quotes and embeds addresses, and it would pair the first [crossways] of a post
// with the first [/crossways]. So what a shortcode encloses moves into an attribute before any of that.
add_filter(
	'the_content',
	fn( $content ) => preg_replace_callback(
		'#(?<!\[)\[crossways(\s[^\]]*)?\]((?:[^\[]++|\[(?!/?crossways[\s\]]))*+)\[/crossways\]#',
		fn( $found ) => '[crossways' . $found[1] . ' enclosed="' . base64_encode( $found[2] ) . '"]',
		$content
	) ?? $content,
	7
);

add_shortcode(
	'crossways-goto',
	function ( $given, $words ) {
		$settings = array_map( fn( $value ) => escape( as_typed( $value ) ), shortcode_atts( array( 'for' => '', 'at' => '', 'moves' => '' ), $given ) );
		// The words are the post's own HTML, which WordPress has filtered already.
		return is_feed() ? $words : "<crossways-goto for=\"{$settings['for']}\" at=\"{$settings['at']}\" moves=\"{$settings['moves']}\">$words</crossways-goto>";
	}
);

// An excerpt drops a shortcode with all that it encloses, which here is part of a sentence.
add_filter( 'strip_shortcodes_tagnames', fn( $tags ) => array_diff( $tags, array( 'crossways-goto' ) ) );
