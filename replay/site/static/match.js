// A match's page has one viewer, which takes the page's keys, its address and its links to turns.
"use strict";
ReplayViewer.mount(document.querySelector(".viewer"), { address: true, keys: true, links: document });
