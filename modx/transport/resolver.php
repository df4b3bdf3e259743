<?php

// Runs before the snippet is installed, and after everything else is uninstalled.
// xPDO supplies $transport and $options.

return (static function (object $modx, bool $uninstalling): bool {
    $find = fn (string $name): ?object => $modx->getObject('modSnippet', ['name' => $name]);
    $rename = function (object $snippet, string $name): bool {
        $snippet->set('name', $name);
        return $snippet->save();
    };
    $snippet = $find('renderShogiBoard');
    $original = $find('renderShogiBoardOriginal');
    $ours = $snippet && strpos((string) $snippet->get('snippet'), 'components/qifu/') !== false;

    if (!$uninstalling) {
        $aside = $original && $snippet ? 'renderShogiBoard' . $snippet->get('id') : 'renderShogiBoardOriginal';
        return !$snippet || $ours || $rename($snippet, $aside);
    }
    // The files are still there when the owner has chosen to restore an earlier version.
    if (is_file($modx->getOption('core_path') . 'components/qifu/autoload.php')) {
        return true;
    }
    // xPDO leaves settings behind, and whatever a reinstall or an upgrade found in place.
    if ($ours) {
        $snippet->remove();
    }
    $modx->removeCollection('modSystemSetting', ['namespace' => 'qifu']);
    foreach (['modCategory' => ['category' => 'Qifu'], 'modNamespace' => ['name' => 'qifu']] as $class => $key) {
        if ($leftover = $modx->getObject($class, $key)) {
            $leftover->remove();
        }
    }
    return !$original || $find('renderShogiBoard') || $rename($original, 'renderShogiBoard');
})($transport->xpdo, (int) $options['package_action'] === $transport::ACTION_UNINSTALL);
