<?php

// Runs after the snippet is installed: a call such as [[!renderShogiBoard@small]] needs the property
// sets that were linked to the original snippet. xPDO supplies $transport and $options.

return (static function (object $modx, bool $uninstalling): bool {
    $snippet = $modx->getObject('modSnippet', ['name' => 'renderShogiBoard']);
    $original = $modx->getObject('modSnippet', ['name' => 'renderShogiBoardOriginal']);
    if ($uninstalling || !$snippet || !$original) {
        return true;
    }
    $links = ['element' => $original->get('id'), 'element_class:LIKE' => '%modSnippet'];
    foreach ($modx->getCollection('modElementPropertySet', $links) as $link) {
        $fields = ['element' => $snippet->get('id')] + $link->toArray();
        if (!$modx->getObject('modElementPropertySet', $fields)) {
            $copy = $modx->newObject('modElementPropertySet');
            $copy->fromArray($fields, '', true);
            $copy->save();
        }
    }
    return true;
})($transport->xpdo, (int) $options['package_action'] === $transport::ACTION_UNINSTALL);
