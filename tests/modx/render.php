<?php

// Reads a site and a page's calls as JSON, and prints what the snippet makes of them.

declare(strict_types=1);

require __DIR__ . '/modx.php';

set_error_handler(function (int $level, string $message): void {
    if (error_reporting() & $level) {
        throw new ErrorException($message);
    }
});

$site = json_decode(stream_get_contents(STDIN), true);
$modx = modx($site);
$outputs = [];
foreach ($site['calls'] as $scriptProperties) {
    $outputs[] = include __DIR__ . '/../../modx/transport/snippet.php';
}
echo json_encode([
    'outputs' => $outputs,
    'scripts' => array_values($modx->scripts),
    'cacheable' => $modx->resource->get('cacheable'),
]);
