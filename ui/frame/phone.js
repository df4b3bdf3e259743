// Whether the window has a phone's layout. style/phone.css has the same query.

export const phone = matchMedia("(max-width: 640px), (max-height: 480px)");
