//! The public API of release 0.1: surfaces.

use platform_walker::{
    BodyId, Fx, Layers, Point, Rect, Sides, Surface, SurfaceDef, SurfaceId, Terrain,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;
use std::hash::Hash;

use super::is;

mod of_surface {
    use super::*;
    fn id(it: &Surface) -> SurfaceId {
        Surface::id(it)
    }
    fn rect(it: &Surface) -> Rect {
        Surface::rect(it)
    }
    fn motion(it: &Surface) -> Point {
        Surface::motion(it)
    }
    fn kind(it: &Surface) -> &str {
        Surface::kind(it)
    }
    fn faces(it: &Surface) -> Sides {
        Surface::faces(it)
    }
    fn one_way(it: &Surface) -> bool {
        Surface::one_way(it)
    }
    fn material(it: &Surface) -> &str {
        Surface::material(it)
    }
    fn belt(it: &Surface) -> Fx {
        Surface::belt(it)
    }
    fn hazard(it: &Surface) -> bool {
        Surface::hazard(it)
    }
    fn active(it: &Surface) -> bool {
        Surface::active(it)
    }
    fn teleported(it: &Surface) -> bool {
        Surface::teleported(it)
    }
    fn layers(it: &Surface) -> Layers {
        Surface::layers(it)
    }
    implements!(Surface: Clone + Debug + Send + Sync);
}

mod of_surface_def {
    use super::*;
    fn solid(rect: Rect) -> SurfaceDef {
        SurfaceDef::solid(rect)
    }
    fn one_way(rect: Rect) -> SurfaceDef {
        SurfaceDef::one_way(rect)
    }
    fn with_faces(rect: Rect, faces: Sides) -> SurfaceDef {
        SurfaceDef::with_faces(rect, faces)
    }
    fn kind(it: SurfaceDef, kind: &str) -> SurfaceDef {
        SurfaceDef::kind(it, kind)
    }
    fn material(it: SurfaceDef, material: &str) -> SurfaceDef {
        SurfaceDef::material(it, material)
    }
    fn belt(it: SurfaceDef, speed: impl Into<Fx>) -> SurfaceDef {
        SurfaceDef::belt(it, speed)
    }
    fn hazard(it: SurfaceDef, hazard: bool) -> SurfaceDef {
        SurfaceDef::hazard(it, hazard)
    }
    fn active(it: SurfaceDef, active: bool) -> SurfaceDef {
        SurfaceDef::active(it, active)
    }
    fn teleported(it: SurfaceDef, teleported: bool) -> SurfaceDef {
        SurfaceDef::teleported(it, teleported)
    }
    fn layers(it: SurfaceDef, layers: Layers) -> SurfaceDef {
        SurfaceDef::layers(it, layers)
    }
    implements!(SurfaceDef: Clone + Debug + Eq + PartialEq + Send + Sync);
}

mod of_surface_id {
    use super::*;
    fn key(it: SurfaceId) -> Option<u32> {
        SurfaceId::key(it)
    }
    fn body(it: SurfaceId) -> Option<BodyId> {
        SurfaceId::body(it)
    }
    implements!(SurfaceId: Clone + Copy + Debug + DeserializeOwned + Eq + From<BodyId> + Hash + Ord + PartialEq + PartialOrd + Send + Serialize + Sync);
}

mod of_terrain {
    use super::*;
    fn its_variants(it: Terrain) {
        match it {
            Terrain::Cell { col, row } => {
                is::<i32>(&[col]);
                is::<i32>(&[row]);
            }
            Terrain::Surface(v0) => {
                is::<SurfaceId>(&[v0]);
            }
            _ => {}
        }
    }
    fn cell(it: Terrain) -> Option<(i32, i32)> {
        Terrain::cell(it)
    }
    fn surface(it: Terrain) -> Option<SurfaceId> {
        Terrain::surface(it)
    }
    implements!(Terrain: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Send + Serialize + Sync);
}
