//! The room that an element has, for boards that lay themselves out to fit.

use gloo::utils::{document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// In CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    /// As on a phone held upright.
    pub fn is_narrow(self) -> bool {
        self.width < 520
    }

    /// As for a miniature, which has no room for more than its pieces.
    pub fn is_tiny(self) -> bool {
        self.width < 240
    }

    /// The room for a drawing that is to grow with the page's type, as on a projector.
    pub fn at_usual_type(self) -> Self {
        let rem = rem();
        Self { width: self.width * 16 / rem, height: self.height * 16 / rem }
    }
}

/// `None` until the element is on the page.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<Size> {
    let size = use_state_eq(|| None);
    let setter = size.setter();
    use_effect_with(node.clone(), move |node| {
        let watching = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                let (width, height) = (measured.client_width(), measured.client_height());
                setter.set(Some(Size { width, height }));
            };
            measure();
            let on_resize = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, on_resize))
        });
        move || watching.iter().for_each(|(observer, _)| observer.disconnect())
    });
    *size
}

/// The size of the page's type, in CSS pixels.
pub fn rem() -> i32 {
    let style = window().get_computed_style(&document_element()).ok().flatten();
    let size =
        style.and_then(|style| style.get_property_value("font-size").ok()).unwrap_or_default();
    size.split(['.', 'p']).next().and_then(|whole| whole.parse().ok()).unwrap_or(16).max(1)
}
